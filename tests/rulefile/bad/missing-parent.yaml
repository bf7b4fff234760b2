extends: on-parr

family: parr

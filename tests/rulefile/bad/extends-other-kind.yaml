extends: empty.txt

"""A class: the value itself here, and a folder for reading it, for its teams and for its totals."""

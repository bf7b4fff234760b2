"""From a file or a paste to a Classroom: rows, then what each column and row is, then pupils.

Structure is evidence: a header, a column, a colon, an empty line, a repeated pattern. A word inside
a name is not. What structure does not settle is kept as it was typed, with a doubt.
"""

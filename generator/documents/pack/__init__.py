"""A whole lesson: one file to hand out, and one for the teacher to keep."""

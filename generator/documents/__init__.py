"""The documents: which template gets which view, and who each handout is for."""

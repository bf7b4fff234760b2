"""The views of every generic family."""

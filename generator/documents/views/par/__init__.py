"""The views of the par templates."""

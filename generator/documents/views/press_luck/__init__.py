"""The views of the press-your-luck templates."""

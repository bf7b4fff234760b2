"""Typefaces, type sizes, and the shaping of characters into glyphs."""

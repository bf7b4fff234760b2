"""Dice, faces, charts and the other pictures. All are drawn on any Surface."""

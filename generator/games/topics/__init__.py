"""Practice on one topic of probability. It uses ordinary dice, and so goes with any game."""

"""Pictures of dice, charts, blanks and shapes."""

"""The game engine: a package for each family of games, and what the families share."""

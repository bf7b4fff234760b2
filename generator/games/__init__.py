"""The reference engine: a package for each family of games, and the loading that checks them."""

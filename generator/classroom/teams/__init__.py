"""Splitting a class into teams."""

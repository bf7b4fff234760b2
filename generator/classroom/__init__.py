"""Rosters and teams. Names are held in memory only."""

"""Which template gets which view, and who each handout is for."""

"""The tags that templates write, and the blocks and pages that they become."""

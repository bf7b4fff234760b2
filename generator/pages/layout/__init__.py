"""Words, blocks and pages: what goes where, worked out before anything is drawn."""

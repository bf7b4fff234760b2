"""Which template gets which facts."""

"""Finding and filling templates, with the user's own laid over ours."""

"""All that follows from a model of play: best play, odds, examples, scores and exercises."""

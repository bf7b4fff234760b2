"""How often Python looks for garbage, in the processes that are ours to tune."""

import gc


def collect_garbage_seldom() -> None:
    """At the usual rate, searches for cycles add a fifteenth to a run, and stall previews."""
    gc.set_threshold(150_000)

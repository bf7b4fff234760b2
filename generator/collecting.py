"""How often Python looks for garbage, in the processes that are ours to tune."""

import gc


def collect_seldom() -> None:
    """At the usual rate, searches for cycles slow a run and stall every few previews."""
    gc.set_threshold(150_000)

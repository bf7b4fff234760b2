"""All that exists only so that users' copies of released templates keep working.

Our own templates use none of it. The tests in tests/released/ show what it must do.
"""

"""A sweep tries one check on many seeds. It is short, unless pytest is given `--thorough`."""

is_thorough = False  # `conftest.py` sets this before any test is imported.


def sweep(short, long):
    return long if is_thorough else short


def some_of(cases, start=0):
    """A short sweep takes every third case. Tours that begin at 0, 1 and 2 meet them all."""
    return sweep(list(cases)[start::3], list(cases))

"""In the browser's wheel, the build replaces this file with one that holds `locales/*.po`."""

COMPILED: dict[str, bytes] = {}
"""The bytes of a `.mo` file, by language code."""

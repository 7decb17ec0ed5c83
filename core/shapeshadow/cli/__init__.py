"""The command line: the only part with I/O. The browser never loads it."""

"""Build steps, checks and the benchmark, all reached through build.py."""

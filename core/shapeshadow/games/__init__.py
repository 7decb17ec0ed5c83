"""Each puzzle is a package, and knows nothing of the others. `puzzles.py` lists them."""

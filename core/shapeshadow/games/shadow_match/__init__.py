"""Shadow Match is put together in `game.py`, so that `solve` can write an ID without the rest."""

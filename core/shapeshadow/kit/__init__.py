"""Grids, IDs, errors and seeded randomness."""

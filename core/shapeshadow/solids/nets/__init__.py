"""Nets of a cube: which shapes fold, what lands where, and how they are drawn."""

"""The screen around a board."""

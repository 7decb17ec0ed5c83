"""Solids made of cubes: their views, how many fit some views, and how to draw them."""

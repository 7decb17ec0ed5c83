"""Reads the views and the solids that people type, and says what is wrong with them."""

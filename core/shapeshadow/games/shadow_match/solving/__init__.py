"""Exact counting, exact search, and reasoning one square at a time."""

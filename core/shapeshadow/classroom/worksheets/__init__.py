"""Prints worksheets, with answer keys, of puzzles or of a question set."""

"""Moves all that a player has: out to a file, and in from a file or from an earlier format's keys.

That can be slow. So each job is a generator, which yields its progress after each short step.
"""

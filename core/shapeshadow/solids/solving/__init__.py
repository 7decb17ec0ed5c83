"""Counts and lists the stacks that fit some views."""

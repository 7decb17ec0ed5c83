"""An assignment is a set as a student does it. The answers stay in their browser."""

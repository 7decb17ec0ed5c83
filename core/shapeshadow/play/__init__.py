"""Playing one board of any game. The shell and the lesson both play through this."""

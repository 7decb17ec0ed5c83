"""One class for each kind of screen."""

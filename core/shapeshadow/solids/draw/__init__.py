"""Pictures of solids and of their views, for screen and paper alike."""

"""What a camera sees of a solid, and whether that is enough to tell it from all others."""

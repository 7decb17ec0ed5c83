"""Draws Sculptures: the block in its room, its flat layer, and the small pictures."""

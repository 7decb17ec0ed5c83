"""Reads the links and the stored data of formats 1 to 3. Nothing writes those formats."""

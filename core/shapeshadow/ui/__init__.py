"""Markup, and the controls and icons that every screen is made from."""

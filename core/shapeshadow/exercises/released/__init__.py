"""Printed codes and links rely on all that is here, so what it gives never changes."""

"""All that games share: routes, stored data and the screens. It names no game."""

"""All that games share: routes, runs, stored data and the screens around a board."""

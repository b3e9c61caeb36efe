"""Stats: the figures of the saved games, as a page and as data."""

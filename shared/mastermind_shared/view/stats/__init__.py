"""A player's statistics, and a past game to step through."""

"""Finished games: their files, an index of them, and their accuracy."""

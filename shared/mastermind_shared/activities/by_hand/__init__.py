"""Boards whose secret no program knows, so that a person gives each clue."""

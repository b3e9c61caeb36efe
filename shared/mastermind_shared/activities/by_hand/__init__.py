"""Boards whose secret no program knows, so that a person types each clue."""

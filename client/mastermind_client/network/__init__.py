"""Reaching a room and staying in it. Nothing here draws or asks."""

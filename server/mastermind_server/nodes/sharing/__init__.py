"""Keeping each room in step with its copies on other nodes."""

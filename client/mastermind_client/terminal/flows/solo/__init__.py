"""Playing alone: against the computer, or through a past game."""

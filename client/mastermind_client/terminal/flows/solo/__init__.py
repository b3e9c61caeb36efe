"""Playing alone: against the computer, at a physical board, or through a past game."""

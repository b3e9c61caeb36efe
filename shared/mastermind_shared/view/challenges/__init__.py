"""What the sender of a challenge and its players are shown."""

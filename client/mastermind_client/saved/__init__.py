"""What the client keeps on disk. Every format has a version, and no failure here stops a game."""

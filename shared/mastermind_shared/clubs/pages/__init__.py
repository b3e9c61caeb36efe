"""The pages of a club. Each is given only what its viewer may see."""

"""Where the rooms' logs and people's records are kept."""

"""Where the rooms' logs are kept."""

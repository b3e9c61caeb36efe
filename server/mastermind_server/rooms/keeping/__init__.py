"""How the lobby keeps its rooms: summaries of all, and in memory only those in use."""

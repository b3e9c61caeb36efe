"""The rooms at work: how a command becomes stored events, and the lobby that holds the rooms."""

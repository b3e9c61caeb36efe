"""Starting a command that talks to a player."""

"""The terminal: flows lead a player, and the full screen or line mode draws what they show."""

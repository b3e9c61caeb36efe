"""The matches of the rooms that this login has owned, and matches that others exported."""

"""A player's figures, from the games that a terminal has saved or a server has kept."""

"""Tables and figures that are printed outside a game."""

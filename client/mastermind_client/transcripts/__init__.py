"""Reading a game that a person wrote down."""

"""The pieces that a room's screens are put together from."""

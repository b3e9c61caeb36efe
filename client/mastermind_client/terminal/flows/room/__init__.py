"""Playing or watching inside a room."""

"""Who is connected to a room, and how its log reaches them."""

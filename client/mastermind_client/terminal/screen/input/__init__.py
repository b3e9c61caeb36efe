"""From keys and clicks to what the player means by them."""

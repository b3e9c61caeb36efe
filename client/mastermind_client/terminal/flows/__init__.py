"""What happens in which order. A flow talks to either front end through `Frontend`."""

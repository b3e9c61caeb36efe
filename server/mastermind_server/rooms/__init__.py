"""The rooms at work: who is connected, and how a command becomes stored events."""

"""Slow work, kept off the event loop: a fair queue, and the processes behind it."""

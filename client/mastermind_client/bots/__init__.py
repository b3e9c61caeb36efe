"""Code-breakers that are programs. They run on this machine, and never on a server."""

MEMORY_LIMIT = 2 * 2**30
"""The most bytes that each process of a bot may allocate, where the system can enforce it."""

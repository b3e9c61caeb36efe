"""The server: rooms, their referee and their storage. Internal: import `mastermind` instead."""

"""The client: a session and two front ends. Internal: import `mastermind` instead."""

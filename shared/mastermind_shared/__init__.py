"""The engine that server and client share. Internal: import `mastermind` instead."""

"""The activities that are kept under a card: how each begins, and where it stays."""

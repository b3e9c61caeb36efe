"""A worksheet of puzzles, to print."""

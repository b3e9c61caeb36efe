"""Puzzles: a few scored rows that exactly one code fits. See docs/reference/puzzles.md."""

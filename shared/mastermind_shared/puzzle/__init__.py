"""Puzzles: a few scored rows that exactly one code fits. docs/puzzles.md defines their levels."""

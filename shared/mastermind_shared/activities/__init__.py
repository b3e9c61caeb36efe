"""What one person does without a room: lessons, puzzles, and a board that is scored by hand."""

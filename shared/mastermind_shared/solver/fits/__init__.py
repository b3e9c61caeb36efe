"""Finding the codes that fit the clues: all of them on a small board, a sample on a large one."""

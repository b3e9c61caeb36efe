"""The game itself: its rules, its codes and clues, and how people write them."""

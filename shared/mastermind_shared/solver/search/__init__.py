"""Looking for a good guess: judging one by its parts, searching exactly, and climbing."""

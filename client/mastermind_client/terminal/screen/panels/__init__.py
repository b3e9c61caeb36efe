"""The parts of the screen that are not particular to a room. Each is data in, lines out."""

"""What makes a room worth watching: the bars, the clock, the reveal and the podium."""

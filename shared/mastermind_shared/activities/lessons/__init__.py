"""`mastermind learn`: short exercises for someone who has never played."""

"""What is certain from the clues, and the steps to it. docs/reference/coach.md explains both."""

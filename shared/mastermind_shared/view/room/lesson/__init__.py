"""What a teacher leads a lesson with: a board that is presented, and the class summary."""

"""The command line: every flag, and how its value is read."""

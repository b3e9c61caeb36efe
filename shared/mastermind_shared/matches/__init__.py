"""The results of matches: finding them in a log, grading them, and writing them as files."""

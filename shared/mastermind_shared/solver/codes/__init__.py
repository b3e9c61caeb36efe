"""Many codes at once, in NumPy arrays: listing them, scoring them, and telling which are alike."""

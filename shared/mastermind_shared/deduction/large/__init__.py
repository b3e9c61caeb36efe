"""Facts on boards that are too large to list. Nothing here is taken from a sample.

`inference` draws conclusions by rules that are always right, though they miss some. `proving` picks
the rows to cite, and keeps a fact only if `witnesses` shows that each of them is needed.
"""

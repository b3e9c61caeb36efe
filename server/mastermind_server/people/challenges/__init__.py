"""Challenges: a list of tasks behind a link, with one attempt at each for every player."""

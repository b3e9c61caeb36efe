"""Clubs: who may do what in one, and keeping its people, homework and matches."""

"""Every board of a round at once, for the maker, for spectators and for a TV."""

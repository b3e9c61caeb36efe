"""Stats as a terminal shows them: as a page and as data."""

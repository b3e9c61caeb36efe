"""A league: one table for many matches, and from it the text, the JSON, a sheet and a page."""

"""A league: one table for many matches, and from it a view, a chart, a sheet and a page."""

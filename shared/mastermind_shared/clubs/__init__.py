"""A club: its members, homework and term, and the pages and sheets that show them."""

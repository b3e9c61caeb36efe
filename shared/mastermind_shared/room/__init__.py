"""A room as data: its table, how events change it, and what each seat may do."""

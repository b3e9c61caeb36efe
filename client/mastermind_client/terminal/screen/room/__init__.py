"""The panels that draw the view of a room. body.py chooses among them."""

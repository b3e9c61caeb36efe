"""One module per command. Each wires the client and the server together, and little more."""

"""One module per command. Each wires the client and the server together, and little more.

A module has `run(arguments)` or, if it talks to a player, `async play(ui, arguments)`.
"""

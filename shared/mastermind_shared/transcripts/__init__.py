"""Reading a game that a person wrote down.

`reader` is the way in. It takes the `lines` of a file, and finds the rows among them: in `sessions`
if line mode printed them, or else in `layout`, which knows titles, `headers` and other `remarks`.
`rows` splits one row into its label, its guess and its clue. `printed` has the patterns of the
program's own lines.
"""

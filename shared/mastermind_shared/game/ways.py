"""A line of description for each way to play, for menus, forms and the help of flags."""

SYMBOLS = "Your own colors, digits or letters, such as RYBGPO. _ is an empty hole"
COUNTS = "A clue says how many pegs are right, but not which"
PLACES = "Easier: each place gets its own mark, as in Wordle"
HARD = "Every guess must fit all of the clues so far"
EVASIVE = "The computer never settles on a code, and dodges for as long as it can"
RIVAL = "Race the computer, turn for turn"

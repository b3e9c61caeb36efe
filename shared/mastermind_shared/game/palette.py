"""The symbols that codes are made of, and their names."""

COLOR_NAMES = {
    "R": "red",
    "Y": "yellow",
    "B": "blue",
    "G": "green",
    "P": "purple",
    "W": "white",
    "O": "orange",
    "C": "cyan",
    "M": "magenta",
    "L": "lime",
    "T": "teal",
    "K": "black",
}
COLORS = "".join(COLOR_NAMES)
DIGITS = "1234567890"

_EMOJI = {
    "red": "🔴🟥❤",
    "yellow": "🟡🟨💛",
    "blue": "🔵🟦💙",
    "green": "🟢🟩💚",
    "purple": "🟣🟪💜",
    "white": "⚪⬜🤍",
    "orange": "🟠🟧🧡",
    "black": "⚫⬛🖤",
    "brown": "🟤🟫🤎",  # No board has it, but a refusal can then name it.
}
NAMES_BY_EMOJI = {emoji: name for name, shapes in _EMOJI.items() for emoji in shapes}


def legend(symbols: str) -> str:
    """What may be typed: "R red, Y yellow" or "1 2 3"."""
    if symbols.isdigit():
        return " ".join(symbols)
    return ", ".join(f"{symbol} {COLOR_NAMES[symbol]}" for symbol in symbols)


def noun(symbols: str) -> str:
    """What one of these symbols is called."""
    return "digit" if symbols.isdigit() else "color"

"""How many codes still fit the clues, in words."""

from mastermind_shared.solver import Count

_MILLION = 10**6


def codes_left(count: Count) -> str:
    fit = "code fits" if count.number == 1 else "codes fit"
    return f"{str(count).capitalize()} {fit} the clues."


def codes_left_note(count: Count) -> str:
    """The same, short enough to stand beside a row."""
    if count.number >= 10 * _MILLION:
        return f"~{count.number / _MILLION:,.0f}M left"
    return f"{count} left".replace("about ", "~")

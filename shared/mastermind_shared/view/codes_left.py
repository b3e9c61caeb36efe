"""How many codes still fit the clues, in words."""

from mastermind_shared.language import number, trc, trn
from mastermind_shared.solver import Count

_MILLION = 10**6


def codes_left(count: Count) -> str:
    return trn(
        "{Count} code fits the clues.", "{Count} codes fit the clues.", count.number, count=count
    )


def codes_left_note(count: Count) -> str:
    """The same, short enough to stand beside a row."""
    if count.number >= 10 * _MILLION:
        millions = number(round(count.number / _MILLION))
        return trc("millions of codes, very short", "~{millions}M left", millions=millions)
    figure = str(count) if count.exact else f"~{number(_to_two_figures(count.number))}"
    return trn("{count} left", "{count} left", count.number, count=figure)


def _to_two_figures(whole: int) -> int:
    return round(whole, 2 - len(str(whole)))

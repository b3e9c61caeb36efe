"""What the coach says about the codes that are left."""

from mastermind_shared.solver import Count

PROBE = "It cannot be the code: it is a probe, to learn the most."
_MILLION = 10**6


def codes_left(count: Count) -> str:
    fit = "code fits" if count.number == 1 else "codes fit"
    return f"{str(count).capitalize()} {fit} the clues."


def codes_left_note(count: Count) -> str:
    """The same, short enough to stand beside a row."""
    if count.number >= 10 * _MILLION:
        return f"~{count.number / _MILLION:,.0f}M left"
    return f"{count} left".replace("about ", "~")

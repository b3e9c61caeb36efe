"""The totals that end a series of games."""


def total_lines(lengths: list[int]) -> list[str]:
    """`lengths` has the guesses of each finished game, won or lost."""
    average = sum(lengths) / max(len(lengths), 1)
    return [
        f"Total games = {len(lengths)}",
        f"Total guesses = {sum(lengths)}",
        f"Average guesses/game = {round(average, 2)}",
    ]

"""The totals that end a series of games."""


class Totals:
    def __init__(self) -> None:
        self.games = 0
        self.guesses = 0

    def add_game(self, guesses: int) -> None:
        """Count a finished game, won or lost."""
        self.games += 1
        self.guesses += guesses

    def lines(self) -> list[str]:
        average = self.guesses / max(self.games, 1)
        return [
            f"Total games = {self.games}",
            f"Total guesses = {self.guesses}",
            f"Average guesses/game = {round(average, 2)}",
        ]

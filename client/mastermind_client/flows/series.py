"""The tally of one sitting."""


class Series:
    def __init__(self) -> None:
        self.games = 0
        self.guesses = 0

    def add(self, guesses: int) -> None:
        """Count a finished game, won or lost."""
        self.games += 1
        self.guesses += guesses

    def summary(self) -> list[str]:
        return [
            f"Total games = {self.games}",
            f"Total guesses = {self.guesses}",
            f"Average guesses/game = {round(self.guesses / max(self.games, 1), 2)}",
        ]

"""A breaker's private marks: pegs held for the next guess, and colors crossed off."""

from typing import NamedTuple

from mastermind_client.scenes import FREE, RoomScene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import read_symbols, words
from mastermind_shared.text import quoted


class Pencil(NamedTuple):
    places: frozenset[int] = frozenset()
    crossed: frozenset[str] = frozenset()

    def holding(self, text: str, pegs: int) -> "Pencil":
        """With the named places held, or let go if they were. Naming none lets all go."""
        typed = [place for word in words(text) for place in ([word] if word == "10" else word)]
        if not set(typed) <= {str(place + 1) for place in range(pegs)}:
            raise InvalidInput(f"{quoted(text)} is not places from 1 to {pegs}, as in hold 1 2.")
        places = self.places ^ {int(place) - 1 for place in typed}
        return self._replace(places=places if typed else frozenset())

    def crossing(self, text: str, symbols: str) -> "Pencil":
        typed = set(read_symbols(text, symbols))
        return self._replace(crossed=self.crossed ^ typed if typed else frozenset())

    def marking(self, scene: RoomScene) -> RoomScene:
        return scene._replace(held=self._held(scene), crossed=self.crossed)

    def _held(self, scene: RoomScene) -> str:
        """The last guess with only its held pegs, or nothing."""
        history = scene.board.history if scene.board and not scene.board.outcome else []
        if not (history and self.places):
            return ""
        last = enumerate(history[-1][0])
        return "".join(symbol if place in self.places else FREE for place, symbol in last)

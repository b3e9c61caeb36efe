"""Why a room closes. Nodes tell each other the reason's name, and each words it for its own."""

from typing import Literal, TypeAlias

from mastermind_shared.language import Phrase

Closing: TypeAlias = Literal["deserted", "given_up", "by_host", "by_leader", "earlier_day"]

_FAREWELLS: dict[str | None, Phrase] = {
    "deserted": Phrase("The room has closed, because its players are gone."),
    "given_up": Phrase("The room has closed, because it was empty and the server was full."),
    "earlier_day": Phrase("That lesson was on an earlier day. Its results are kept."),
    "by_host": Phrase("The host has ended the game."),
    "by_leader": Phrase("The club's leader has closed the room."),
}


def farewell_for(why: str | None) -> Phrase:
    """A node that was away when the room closed does not know why."""
    return _FAREWELLS.get(why, Phrase("The room has closed."))

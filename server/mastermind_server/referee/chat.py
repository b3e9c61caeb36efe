"""Chat, and the aside that keeps those who know more from coaching those who are guessing."""

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import LONGEST_CHAT, Seat
from mastermind_shared.room.names import distinct_name
from mastermind_shared.room.table import Round, Table
from mastermind_shared.text import printable


def say(draft: Draft, seat: Seat | None, text: str, spectator_name: str) -> None:
    """Record a line of chat, as an aside if the speaker could give something away."""
    line = text.strip()
    if not line or len(line) > LONGEST_CHAT or printable(text) != text:
        raise Refusal("bad_chat", f"A message is one line of 1 to {LONGEST_CHAT} plain characters.")
    if seat in draft.table.players:
        name = draft.table.name(seat)
    else:
        name = _name_in_chat(spectator_name, draft.table)

    round = draft.table.live
    if round is None or _may_talk_to_breakers(round, seat):
        draft.record(ChatSaid(seat, name, line))
    else:
        draft.record(
            ChatSaid(aside=True),
            private=ChatSaid(seat, name, line, aside=True),
            audience=Audience(frozenset(round.guessing), excluded=True),
        )


def _name_in_chat(spectator_name: str, table: Table) -> str:
    """Clients drop "(watching)" from an aside, so the rest must differ from every player's name."""
    player_names = [player.name for player in table.players.values()]
    return f"{distinct_name(spectator_name, player_names)} (watching)"


def _may_talk_to_breakers(round: Round, seat: Seat | None) -> bool:
    """Those still guessing may, and so may a maker who has only one breaker."""
    if seat in round.guessing:
        return True
    return round.is_maker(seat) and len(round.boards) == 1

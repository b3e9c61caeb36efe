"""Chat, and the aside that keeps those who know more from coaching those who are guessing."""

from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running import moderation
from mastermind_server.storage.entries import Audience, Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import LONGEST_CHAT, Seat
from mastermind_shared.room.table import Round
from mastermind_shared.text import printable


def say(
    draft: Draft, seat: Seat | None, text: str, *, spectator_name: str, address: str | None
) -> None:
    """Record a line of chat, as an aside if the speaker could give something away."""
    line = text.strip()
    if not line or len(line) > LONGEST_CHAT or printable(text) != text:
        raise Refusal("bad_chat", f"A message is one line of 1 to {LONGEST_CHAT} plain characters.")
    if seat in draft.table.players:
        name = draft.table.name(seat)
        seal = None
    elif moderation.is_muted_spectator(draft.state, spectator_name, address):
        raise Refusal("chat_muted", "The room's owner has muted you.")
    else:
        name = moderation.shown_name(spectator_name, draft.table) + moderation.WATCHING
        seal = Seal(address=address)  # It tells this spectator from others of the same name.

    round = draft.table.live
    if round is None or _may_talk_to_breakers(round, seat):
        draft.record(ChatSaid(seat, name, line), seal=seal)
    else:
        draft.record(
            ChatSaid(aside=True),
            private=ChatSaid(seat, name, line, aside=True),
            audience=Audience(frozenset(round.guessing), excluded=True),
            seal=seal,
        )


def _may_talk_to_breakers(round: Round, seat: Seat | None) -> bool:
    """Those still guessing may, and so may a maker who has only one breaker."""
    if seat in round.guessing:
        return True
    return round.is_maker(seat) and len(round.boards) == 1

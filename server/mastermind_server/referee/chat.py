"""Chat, and the aside that keeps those who know more from coaching those who are guessing."""

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import LONGEST_CHAT, Seat
from mastermind_shared.text import printable


def say(draft: Draft, seat: Seat | None, name: str, text: str) -> None:
    table = draft.table
    if table.settings.muted and (seat is None or seat != table.owner):
        raise Refusal("chat_muted", "The room's owner has muted the chat.")
    line = text.strip()
    if not line or len(line) > LONGEST_CHAT or printable(text) != text:
        raise Refusal("bad_chat", f"A message is one line of 1 to {LONGEST_CHAT} plain characters.")
    round = table.live
    if not round or seat in round.guessing or _makes_for_one(draft, seat):
        draft.record(ChatSaid(seat, name, line))
    else:
        guessing = Audience(frozenset(round.guessing), excluded=True)
        draft.record(ChatSaid(aside=True), ChatSaid(seat, name, line, aside=True), guessing)


def _makes_for_one(draft: Draft, seat: Seat | None) -> bool:
    round = draft.live_round()
    return seat is not None and seat == round.maker and len(round.boards) == 1

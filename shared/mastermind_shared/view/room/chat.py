"""The chat as a viewer is shown it, and who can read what they write."""

from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.room.names import WATCHING
from mastermind_shared.view.room.model import ChatLine
from mastermind_shared.view.room.viewpoint import Viewpoint


def chat_of(viewpoint: Viewpoint) -> tuple[ChatLine, ...]:
    """A screen that racers may see, such as a leader's, gets spoilers only between rounds."""
    messages = viewpoint.table.chat
    may_be_a_big_screen = viewpoint.watching and not viewpoint.on_server  # A page knows for itself.
    if viewpoint.table.live and may_be_a_big_screen:
        messages = tuple(message for message in messages if not message.aside)
    elif viewpoint.table.live and viewpoint.is_leader:
        messages = tuple(
            message
            for message in messages
            if not message.knows_code or message.seat == viewpoint.seat
        )
    return tuple(chat_line(message) for message in messages)


def chat_line(message: ChatSaid) -> ChatLine:
    name, text = message.name or "", message.text or ""
    if message.to_team:
        return ChatLine(f"{name} (to the team):", text, aside=True)
    if message.aside:
        return ChatLine(f"{name.removesuffix(WATCHING)} (aside):", text, aside=True)
    return ChatLine(f"{name}:", text)


def chat_audience(viewpoint: Viewpoint) -> str:
    """Empty if everyone can read it."""
    round, seat = viewpoint.table.live, viewpoint.seat
    if round is not None and round.teammates_of(seat):
        return "Only your team can read what you write now."
    if round is None or viewpoint.solo or round.may_talk_to_breakers(seat):
        return ""
    if round.may_know_code(seat):
        return "Only players who know the code can read what you write now."
    return "Those who are still guessing cannot read what you write now."

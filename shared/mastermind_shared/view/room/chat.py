"""The chat as a viewer is shown it, and who can read what they write."""

from mastermind_shared.language import cached_by_language, tr, trc
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.shown_names import WATCHING, shown_name, shown_watcher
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
    return ChatLine(
        _speaker(message.name or "", message.to_team, message.aside),
        message.text or "",
        aside=bool(message.to_team or message.aside),
    )


@cached_by_language
def _speaker(name: str, to_team: bool, aside: bool) -> str:
    if to_team:
        return tr("{name} (to the team):", name=shown_name(name))
    if aside and name.endswith(WATCHING):
        return tr("{name} (aside):", name=shown_watcher(name.removesuffix(WATCHING)))
    if aside:
        return tr("{name} (aside):", name=shown_name(name))
    return trc("who speaks in the chat", "{name}:", name=shown_name(name))


def chat_audience(viewpoint: Viewpoint) -> str:
    """Empty if everyone can read it."""
    round, seat = viewpoint.table.live, viewpoint.seat
    if round is not None and round.teammates_of(seat):
        return tr("Only your team can read what you write now.")
    if round is None or viewpoint.solo or round.may_talk_to_breakers(seat):
        return ""
    if round.may_know_code(seat):
        return tr("Only players who know the code can read what you write now.")
    return tr("Those who are still guessing cannot read what you write now.")

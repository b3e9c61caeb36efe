"""Chat, and the asides that keep it from spoiling a round."""

from mastermind_server.presence.connections import Attendee
from mastermind_server.referee import naming
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running import moderation
from mastermind_server.storage.entries import Audience
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import LONGEST_CHAT, Seat
from mastermind_shared.room.round import Round
from mastermind_shared.shown_names import WATCHING
from mastermind_shared.text import printable


def say(draft: Draft, sender: Attendee, text: str) -> None:
    """Record a line of chat, as an aside if the speaker could give something away."""
    line = text.strip()
    if not line or len(line) > LONGEST_CHAT or printable(text) != text:
        raise Refusal(
            "bad_chat",
            tr(
                "A message is one line of 1 to {longest_chat} plain characters.",
                longest_chat=LONGEST_CHAT,
            ),
        )
    table, seat = draft.table, sender.seat
    if seat is not None and seat in table.players:
        speaker = draft.state.vault.visitors[table.players[seat].who]
        name, seal = table.name(seat), None
    else:
        _require_voice(draft, sender)
        speaker = naming.visitor_for(draft, sender)
        name, seal = naming.watcher_name(draft, speaker, sender) + WATCHING, naming.seal_of(speaker)

    round = table.live
    if round is not None and (team := round.teammates_of(seat)):
        to_team = ChatSaid(seat, name, line, aside=True, who=speaker.who, to_team=True)
        draft.record(ChatSaid(aside=True), private=to_team, audience=Audience(team))
        return
    if round is None or round.may_talk_to_breakers(seat):
        draft.record(ChatSaid(seat, name, line, who=speaker.who), seal=seal)
        return
    knows_code = naming.may_know_code(table, speaker)
    if not knows_code:
        readers = Audience(frozenset(round.guessing), excluded=True)
    elif seat is None:
        raise Refusal(
            "chat_muted", tr("You know the code, so you can write here when this round is over.")
        )
    else:
        readers = _those_who_know(round, writer=seat)
    aside = ChatSaid(seat, name, line, aside=True, who=speaker.who, knows_code=knows_code)
    draft.record(ChatSaid(aside=True), private=aside, audience=readers, seal=seal)


def _require_voice(draft: Draft, spectator: Attendee) -> None:
    """Refuse a spectator who may not chat."""
    if spectator.person is None:
        raise Refusal("chat_muted", tr("A big screen cannot chat."))
    if moderation.is_muted(draft.state, spectator):
        raise Refusal("chat_muted", tr("The room's owner has muted you."))
    # Anyone can get a fresh card, so this is what makes a lock keep out a nuisance.
    settings = draft.table.settings
    if settings.locked and not settings.solo and not draft.state.vault.visitor(spectator.person):
        raise Refusal("chat_muted", tr("The room is locked, so newcomers can watch but not chat."))


def _those_who_know(round: Round, writer: Seat) -> Audience:
    """Never a spectator, who may be a racer in a second window, unless the code is on show."""
    knowing = round.seats_that_know | {writer}
    if round.settings.show_pegs and any(board.solved for board in round.boards):
        return Audience(frozenset(round.breakers.keys() - knowing), excluded=True)
    return Audience(frozenset(knowing))

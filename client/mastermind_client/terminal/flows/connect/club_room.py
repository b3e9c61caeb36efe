"""What a terminal says at the door of a club's room."""

from collections.abc import Iterator
from contextlib import contextmanager

from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.view.prose import Remark


def welcome_to_club(terminal: Terminal) -> None:
    """A member has typed no name, so is told whose card it is."""
    session = terminal.session
    if terminal.big_screen_line is not None:
        terminal.ui.notify(Remark(terminal.big_screen_line, "muted"))
    elif session.club is not None and session.seat is not None:
        name = session.table.players[session.seat].name
        terminal.ui.notify(Remark(tr("You are signed in as {name}.", name=name), "strong"))


@contextmanager
def advising_outsiders(*, brought_a_secret: bool, watching: bool) -> Iterator[None]:
    """Add to a server's `not_member` how a terminal gets in, unless a card or a key was tried."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "not_member" or brought_a_secret:
            raise
        advice = tr("Give it with --card.")
        if watching:
            advice += " " + tr("For a big screen, watch the link that the leader is shown.")
        raise Refusal(refusal.code, f"{refusal} {advice}") from None

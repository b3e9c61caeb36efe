"""Telling whoever opened a room where its results are kept, or that they are not."""

from mastermind_client.network.address import Address
from mastermind_client.network.session import RoomSession
from mastermind_client.saved.cards import is_saved
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.language import tr
from mastermind_shared.protocol.events import Event
from mastermind_shared.room.table import CREATOR, Table
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark


def tell_of_kept_results(ui: Frontend, session: RoomSession, server: Address | None) -> None:
    """Say each thing once. `server` is None for a host's own."""
    said: set[str] = set()

    def on_change(event: Event | None, before: Table) -> None:
        has_ended = event is not None and session.table.match_over and not before.match_over
        if session.not_kept is not None:
            say(Remark(session.not_kept, "bad"))
        elif has_ended and _is_kept_for_me(session):
            say(Remark(_where(session, server), "muted"))

    def say(remark: Remark) -> None:
        if remark.text not in said:
            said.add(remark.text)
            ui.notify(remark)

    on_change(None, session.table)
    session.listeners.append(on_change)


def _is_kept_for_me(session: RoomSession) -> bool:
    if session.club is not None:
        return session.screen_key is not None  # Any of the club's leaders, and no member.
    return session.card is not None and session.seat in (CREATOR, session.table.head)


def _where(session: RoomSession, server: Address | None) -> str:
    command = "mastermind league"
    if server is not None:
        command += f" --on {server._replace(room=None)}"
        if not is_saved(session.card, session.server):
            command += " --card CARD"
    if session.club is not None:
        command += f" --club {session.club}"
        return tr('The results are kept for the club. "{command}" has its table.', command=command)
    return tr(
        'The results are kept. "{command}" makes a table of your matches. '
        'To see them on another device, type "{card}".',
        command=command,
        card=actions.CARD.typed,
    )

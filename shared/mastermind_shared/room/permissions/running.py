"""Who may run a room: its rounds, settings, chat, pauses, big screens and results."""

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, Plural, tr, trn
from mastermind_shared.protocol.fields import FEWEST_TEAMS
from mastermind_shared.room import capacity
from mastermind_shared.room.duel import is_for_duels, lack_of_duellists
from mastermind_shared.room.permissions.asking import (
    Asker,
    Check,
    Permission,
    live_round,
    require_leader,
    require_no_round,
    require_owner,
)
from mastermind_shared.room.table import Barred, Table
from mastermind_shared.room.turns import match_goes_on, next_lineup

OWNERS_PAUSE = 600.0
"""For how many seconds only the owner can end a pause. Two messages say so in minutes."""
_TOO_MANY_MUTES = Plural(
    "This room has {count} mute. Lift one first.", "This room has {count} mutes. Lift one first."
)
_TOO_MANY_BANS = Plural(
    "This room has {count} ban. Lift one first.", "This room has {count} bans. Lift one first."
)


def resume_time(table: Table) -> float | None:
    """From when anyone may end the pause, if there is one."""
    if table.round is None or table.round.paused_at is None:
        return None
    return table.round.paused_at + OWNERS_PAUSE


def mutes_to_lift(asker: Asker) -> list[Barred]:
    return _liftable(asker, asker.table.muted)


def bans_to_lift(asker: Asker) -> list[Barred]:
    return _liftable(asker, asker.table.banned)


def _liftable(asker: Asker, barred: tuple[Barred, ...]) -> list[Barred]:
    """Someone who only stands in as owner cannot undo what the room's head has done."""
    return [each for each in barred if asker.seat == asker.table.head or not each.by_head]


def not_yours_to_lift() -> Refusal:
    return Refusal(
        "not_owner", Phrase("Only whoever opened the room can undo their own bans and mutes.")
    )


def _chat(asker: Asker) -> None:
    table = asker.table
    if table.is_owner(asker.seat):
        return
    if table.settings.muted:
        raise Refusal("chat_muted", Phrase("The room's owner has muted the chat."))
    if table.is_muted(asker.seat):
        raise Refusal("chat_muted", Phrase("The room's owner has muted you."))


def _start(asker: Asker) -> None:
    require_no_round(asker, Phrase("You can start the next round when this round is over."))
    lack = lack_of_players(asker.table)
    if lack:
        raise Refusal("no_breaker", lack)


def lack_of_players(table: Table) -> str:
    """Why too few are here for a round, and what to do about it. Empty if there are enough."""
    if is_for_duels(table):
        return lack_of_duellists(table)
    breakers, teams = len(next_lineup(table).breakers), table.settings.teams
    if teams and breakers < teams and not match_goes_on(table):
        lack = trn(
            "{count} team needs at least {count} breaker, and this room has {breakers}.",
            "{count} teams need at least {count} breakers, and this room has {breakers}.",
            teams,
            breakers=breakers,
        )
        if teams == FEWEST_TEAMS:
            return f"{lack} " + tr("Wait for more, or add a computer.")
        return f"{lack} " + tr("Wait for more, add a computer, or choose fewer teams.")
    if not breakers:
        return tr("A round needs a breaker. Wait for one, or add a computer.")
    return ""


def _change_teams(asker: Asker) -> None:
    if asker.table.settings.teams is None:
        raise Refusal("no_teams", Phrase("This room has no teams. Choose them in its settings."))
    require_no_round(asker, Phrase("You can change the teams when this round is over."))


def _end_round(asker: Asker) -> None:
    live_round(asker)


def _end_match(asker: Asker) -> None:
    if not asker.table.in_match:
        raise Refusal("no_match", Phrase("No match is being played."))


def _change_game(asker: Asker) -> None:
    if asker.table.in_match:
        raise Refusal(
            "round_running" if asker.table.live else "match_running",
            Phrase("The game cannot change during a match. Play it out, or end the match."),
        )
    require_no_round(asker, Phrase("You can change the game when this round is over."))


def _pause(asker: Asker) -> None:
    if live_round(asker).paused:
        raise Refusal("paused", Phrase("The round is paused already."))


def _resume(asker: Asker) -> None:
    table = asker.table
    open_to_all = resume_time(table)
    if open_to_all is None:
        raise Refusal("not_paused", Phrase("The room is not paused."))
    paused_by = live_round(asker).paused_by
    owner_is_gone = paused_by != table.owner or paused_by in asker.gone
    if not owner_is_gone and asker.now < open_to_all:
        require_owner(asker, Phrase("Only {owner} can resume in the first 10 minutes."))


def _mute(asker: Asker) -> None:
    if len(asker.table.muted) >= capacity.MUTES:
        raise Refusal("room_full", _TOO_MANY_MUTES.of(capacity.MUTES))


def _unmute(asker: Asker) -> None:
    if not asker.table.muted:
        raise Refusal("unknown_seat", Phrase("Nobody is muted by name."))
    if not mutes_to_lift(asker):
        raise not_yours_to_lift()


def _ban(asker: Asker) -> None:
    if len(asker.table.banned) >= capacity.BANS:
        raise Refusal("room_full", _TOO_MANY_BANS.of(capacity.BANS))


def _unban(asker: Asker) -> None:
    if not asker.table.banned:
        raise Refusal("unknown_seat", Phrase("Nobody is banned."))
    if not bans_to_lift(asker):
        raise not_yours_to_lift()


def _peek(asker: Asker) -> None:
    require_leader(asker, Phrase("Only {owner} can look at a racer's pegs."))
    if live_round(asker).is_guessing(asker.seat):
        raise Refusal(
            "round_running", Phrase("You can look at another's pegs when your board is done.")
        )


def _export(asker: Asker) -> None:
    table = asker.table
    if table.led:
        require_owner(asker, Phrase("Only {owner} can save the results."))
    only_watches = table.role_of(asker.seat) == "spectator" and not table.has_part(asker.seat)
    if only_watches and not table.is_owner(asker.seat):
        raise Refusal("not_owner", Phrase("Only those who play here can save the results."))


def _present(asker: Asker) -> None:
    if not asker.table.played:
        raise Refusal("no_round", Phrase("A board can be presented once its round has ended."))


def _stop_presenting(asker: Asker) -> None:
    if asker.table.presentation is None:
        raise Refusal("not_presenting", Phrase("No board is being presented."))


CHECKS: dict[Permission, Check] = {
    Permission.CHAT: _chat,
    Permission.START: _start,
    Permission.CHANGE_TEAMS: _change_teams,
    Permission.END_ROUND: _end_round,
    Permission.END_MATCH: _end_match,
    Permission.CHANGE_GAME: _change_game,
    Permission.PAUSE: _pause,
    Permission.RESUME: _resume,
    Permission.MUTE: _mute,
    Permission.UNMUTE: _unmute,
    Permission.BAN: _ban,
    Permission.UNBAN: _unban,
    Permission.PEEK: _peek,
    Permission.EXPORT: _export,
    Permission.PRESENT: _present,
    Permission.STOP_PRESENTING: _stop_presenting,
}

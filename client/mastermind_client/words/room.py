"""How things stand in a room, in words."""

from collections.abc import Iterable

from mastermind_client.scenes import Remark, RoomScene
from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.audit import audit
from mastermind_shared.room.table import Board, Player, Round, Table
from mastermind_shared.wording import counted

WIN = "You got it!"
_NAMES_LISTED = 4
_ENDINGS = {
    "exhausted": "out of guesses",
    "timed_out": "out of time",
    "illegal": "played an unknown color",
    "resigned": "resigned",
    "left": "left",
}


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def sentence(text: str) -> str:
    """Capitalize a sentence that opens with "the computer", but leave a person's name alone."""
    return text.replace("the computer", "The computer", 1) if text.startswith("the comp") else text


def listed(names: Iterable[str]) -> str:
    """ "Ada", "Ada and Bo", "Ada, Bo, Cy and 9 more"."""
    *first, last = list(names) or ["nobody"]
    if len(first) >= _NAMES_LISTED:
        first, last = first[: _NAMES_LISTED - 1], f"{len(first) - _NAMES_LISTED + 2} more"
    return f"{', '.join(first)} and {last}" if first else last


def named(table: Table, seats: Iterable[Seat]) -> str:
    return listed(map(table.name, seats))


def minutes(seconds: float) -> str:
    whole = max(int(seconds + 0.999), 0)
    return f"{whole // 60}:{whole % 60:02}"


def distinct_boards(scene: RoomScene) -> list[Board]:
    """The round's boards, the viewer's own first. A shared board is listed once."""
    round = scene.table.round
    if round is None:
        return []
    if round.shared:
        return [max(round.boards.values(), key=lambda board: (len(board.rows), not board.outcome))]
    return sorted(round.boards.values(), key=lambda board: board.seat != scene.seat)


def progress(round: Round, board: Board) -> str:
    if board.solved:
        state = f"solved in {len(board.rows)}"
    elif board.outcome:
        state = _ENDINGS.get(board.outcome, "unsolved")
    elif not round.commitment or (round.shared and round.turn_of != board.seat):
        state = "waiting"
    else:
        state = f"guess {board.turn}"
    return f"{state}, {counted(board.hints, 'hint')}" if board.hints else state


def standing_of(scene: RoomScene, player: Player, now: float | None = None) -> str:
    """What a player is doing, in a few words. With `now`, a countdown shows what is left of it."""
    round, seat = scene.table.round, player.seat
    if round and seat in round.boards:
        state = progress(round, round.boards[seat])
    elif scene.table.live and round:
        watching = "watching" if player.role == "spectator" else "plays next"
        state = "maker" if seat == round.maker else watching
    else:
        state = "watching" if player.role == "spectator" else player.role
    if not scene.table.live and seat == scene.table.owner:
        state += ", owner"
    away = seat in scene.presence.away
    if round and now is not None and seat in round.countdowns:
        left = minutes(round.countdowns[seat].deadline - now)
        return f"away, {left} to return" if away else f"{left} to move"
    if round and now is not None and (deadline := round.deadline(seat)):
        state += f", {minutes(deadline - now)}"
    return f"away, {state}" if away else state


def speaker(message: ChatSaid) -> str:
    """An aside is kept from those who are still guessing."""
    name = message.name or ""
    return f"{name.removesuffix(' (watching)')} (aside):" if message.aside else f"{name}:"


def round_title(table: Table) -> str:
    """ "round 7", or in a match "round 2 of 4"."""
    if table.round is None:
        return "waiting room"
    if table.match:
        return f"round {len(table.played) + (not table.round.over)} of {table.match.rounds}"
    return f"round {table.round.number}"


def setup(table: Table) -> list[str]:
    """The rules, and each setting that is not the usual one."""
    settings = table.settings
    unusual = {
        counted(settings.rounds or 0, "round"): settings.rounds,
        "rotating maker": settings.rotate,
        "one shared board": settings.mode == "coop",
        f"{settings.clock or 0:g} s a guess": settings.clock,
        "strict": settings.strict,
        "hints allowed": settings.hints,
        "spectators see pegs": settings.show_pegs,
        "locked": settings.locked,
        "chat muted": settings.muted,
        "unlisted": settings.unlisted,
    }
    return [table.rules.title, *(words for words, applies in unusual.items() if applies)]


def join_command(scene: RoomScene, verb: str = "join") -> str:
    place = str(scene.addresses[0])
    return f'mastermind {verb} "{place}"' if "[" in place else f"mastermind {verb} {place}"


def invitation(scene: RoomScene) -> list[str]:
    if scene.solo:
        return []
    lines = [f"To play:  {join_command(scene)}", f"To watch: {join_command(scene, 'watch')}"]
    if others := scene.addresses[1:]:
        lines.append(f"If that fails, try {' or '.join(map(str, others[:3]))}")
    return lines


def result(scene: RoomScene) -> list[Remark]:
    """How the last round ended, from this viewer's side."""
    round, mine = scene.table.round, scene.board
    if round is None or not round.over:
        return []
    if round.secret is None:
        return [Remark("The round ended before a code was set.", "strong")]
    code = f"The code was {round.secret}."
    if mine and mine.seat in round.winners:
        others = [seat for seat in round.winners if seat != mine.seat]
        company = f", {'with' if round.shared else 'tied with'} {named(scene.table, others)}"
        verdict = Remark(
            f"{WIN} You win in {guesses(len(mine.rows))}{_helped(mine)}{company * bool(others)}.",
            "win",
        )
    elif round.winners:
        boards = [round.boards[seat] for seat in round.winners]
        names, took = listed(b.name + _helped(b) for b in boards), guesses(len(boards[0].rows))
        verb = "wins" if len(round.winners) == 1 else "win"
        verdict = Remark(f"{names} {verb} in {took}. {code}", "strong")
    elif round.maker is not None and round.maker == scene.seat:
        verdict = Remark(f"You win: nobody broke your code. {code}", "win")
    else:
        verdict = Remark(sentence(f"{round.maker_name} wins. {code}"), "strong")
    said = [*_cut_short(round, mine), verdict]
    if problem := audit(round):
        return [*said, Remark(f"Warning: this round was not fair, because {problem}.", "bad")]
    return [*said, Remark("Checked: the code matches its commitment, and every clue.", "muted")]


def _helped(board: Board) -> str:
    return f" ({counted(board.hints, 'hint')})" if board.hints else ""


def _cut_short(round: Round, mine: Board | None) -> list[Remark]:
    if mine and mine.outcome == "timed_out":
        return [Remark("Your countdown ran out.")]
    ended = any(board.outcome == "ended" for board in round.boards.values())
    return [Remark("The room's owner ended the round.")] * ended

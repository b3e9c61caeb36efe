"""A room's view as pages to read: the game so far, the players and the standings."""

from collections.abc import Sequence
from urllib.parse import urljoin

from mastermind_shared.game import palette
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.protocol.cards import IN_A_LINK
from mastermind_shared.view.prose import Page, PageLine, PegLine, Remark
from mastermind_shared.view.room.broadcast.model import Podium
from mastermind_shared.view.room.model import BoardView, RoomView
from mastermind_shared.view.room.words.statuses import with_status
from mastermind_shared.view.rules import RowView


def game_so_far(lines: list[PageLine]) -> Page:
    return Page(tr("The game so far"), lines or [tr("No guesses yet.")])


def room_lines(view: RoomView) -> list[PageLine]:
    """The code where it is known, every board with the viewer's first, and the viewer's marks."""
    if view.round is None:
        return []
    lines: list[PageLine] = []
    if view.round.code.pegs and not view.round.has_own_codes:
        lines.append(PegLine(trc("a label", "Code"), view.round.code.pegs))
    for board in sorted(view.round.boards, key=lambda board: not board.is_mine):
        lines += board_lines(view, board)
    if view.round.tally:
        lines.append(view.round.tally)
    return [*lines, *proposal_lines(view), *pencil_lines(view), *fact_lines(view)]


def board_lines(view: RoomView, board: BoardView) -> list[PageLine]:
    rows = row_lines(board.rows, view.rules.pegs)
    is_only_board = view.round is not None and len(view.round.boards) == 1
    if view.solo and is_only_board:
        return rows
    owner = tr("Shared board") if board.team and not board.color else board.name
    heading = with_status(owner, board.progress)
    if board.closeness and board.rows and not board.solved:
        heading += f", {board.closeness.text}"
    code = (
        [PegLine(trc("a label", "Code"), board.code.pegs)] if board.code and board.code.pegs else []
    )
    return [Remark(heading, "strong"), *code, *rows]


def row_lines(rows: Sequence[RowView], pegs: int) -> list[PageLine]:
    lines: list[PageLine] = []
    for turn, row in enumerate(rows, 1):
        if row.clue is None:
            lines.append(f"{turn:2}. " + tr("out of time"))
        else:
            lines.append(PegLine(f"{turn:2}.", row.code or "?" * pegs, row.clue))
    return lines


def proposal_lines(view: RoomView) -> list[str]:
    if view.round is None:
        return []
    return [
        tr("{name} proposes {code}.", name=each.name, code=each.code)
        for each in view.round.proposals
    ]


def pencil_lines(view: RoomView) -> list[str]:
    symbols = "".join(each.symbol for each in view.rules.symbols)
    lines = []
    if view.held:
        held = " ".join(view.held)
        if palette.HOLE in symbols:
            held = tr("{pegs} (a dot is a free place)", pegs=held)
        lines.append(tr("Holding {pegs}. Type the other pegs, or a whole code.", pegs=held))
    if view.crossed:
        lines.append(
            tr("Crossed off: {colors}.", colors=palette.legend(symbols, only=view.crossed))
        )
    return lines


def fact_lines(view: RoomView) -> list[str]:
    """The grid of facts in words, if it is kept."""
    if view.facts is None:
        return []
    return [tr("Facts:"), *(f"  {sentence}" for sentence in view.facts.sentences)]


def players_page(view: RoomView) -> Page:
    lines: list[PageLine] = [team.text for team in view.teams]
    for player in view.players:
        extras = f" ({player.extras})" if player.extras else ""
        lines.append(with_status(player.name, player.status.text) + extras)
    if view.spectators:
        lines.append(trn("{count} watching", "{count} watching", view.spectators))
    if view.invitation:
        lines += view.invitation.lines
    return Page(tr("Room {room}", room=view.room), lines)


def invitation_page(view: RoomView) -> Page:
    invitation = view.invitation
    assert invitation is not None  # Or the action would not be on offer.
    title = tr("Invite friends to room {room}", room=view.room)
    closed = [Remark(view.door.closed, "bad")] if view.door.closed else []
    return Page(title, [*closed, *invitation.lines], qr_address=invitation.web_address)


def card_page(card: str, web_address: str | None) -> Page:
    """`web_address` is the room's, if the server has a page."""
    lines: list[PageLine] = [
        Remark(card, "strong"),
        tr("Keep it to yourself, since whoever has it can play as you."),
        tr(
            "On another device it brings back your seat and your results. "
            'Type it under "{button}" in a browser, or after "{flag}" in a command.',
            button=tr("I have a card"),
            flag="--card",
        ),
    ]
    link = urljoin(web_address, f"/{IN_A_LINK}{card}") if web_address else None
    return Page(tr("Your card"), lines, qr_address=link)


def standings_page(view: RoomView) -> Page:
    lines: list[PageLine] = [standing.text for standing in view.standings]
    if view.top_only:
        lines.append(
            Remark(tr("Only the top is shown, and your own line if you have one."), "muted")
        )
    elif not lines:
        lines.append(tr("No round has been scored yet."))
    if view.podium:
        lines += award_lines(view.podium)
    scoring = tr(
        "{caption}. The penalty for an unsolved or missed code is the guess limit plus one.",
        caption=view.standings_caption,
    )
    return Page(tr("Standings"), [*lines, "", scoring])


def award_lines(podium: Podium) -> list[PageLine]:
    if podium.pending:
        return [Remark(podium.pending, "muted")]
    return [award.text for award in podium.awards]


def summary_page(view: RoomView) -> Page:
    summary = view.summary
    assert summary is not None  # Or the action would not be on offer.
    lines: list[PageLine] = list(summary.remarks)
    if summary.pending:
        lines.append(Remark(summary.pending, "muted"))
    if summary.boards:
        lines.append(Remark(tr("Worth discussing:"), "strong"))
        for board in summary.boards:
            lines.append("  " + tr("{name}: {reason}.", name=board.name, reason=board.reason))
    return Page(summary.title, lines)

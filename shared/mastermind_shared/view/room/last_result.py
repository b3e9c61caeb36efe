"""How the last round ended, as a page for when the next has taken its place."""

from msgspec.structs import replace

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.shown_names import shown_name, shown_team
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.room.spotlight import counts_as_own, lines_in_sight
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.results import round_result
from mastermind_shared.view.room.words.statuses import board_progress, with_status
from mastermind_shared.view.room.words.totals import standing_line
from mastermind_shared.view.rules import row_views


def last_result_page(viewpoint: Viewpoint) -> Page:
    """The result, the end of its match if it was one, and the viewer's board and the winners'."""
    table, round = viewpoint.table, viewpoint.table.last_ended
    if round is None:
        raise Refusal("no_round", tr("No round has ended yet."))
    lines: list[PageLine] = [*round_result(replace(viewpoint, table=replace(table, round=round)))]
    if table.final_standings:
        heading = tr("The match ended with these totals. Places go by the score for each code.")
        lines.append(Remark(heading, "strong"))
        for line in lines_in_sight(viewpoint, table.final_standings):
            name = shown_team(line.name) if line.is_team else shown_name(line.name)
            lines.append(standing_line(line.place, name, line.guesses))

    for board in sorted(round.played_boards, key=lambda board: viewpoint.seat not in board.members):
        if counts_as_own(round, board, viewpoint.seat) or board.members.keys() & round.winners:
            heading = with_status(board.shown_name, board_progress(round, board))
            lines.append(Remark(heading, "strong"))
            lines += row_lines(row_views(round.rules, board.rows), round.rules.pegs)
    return Page(tr("The last result"), lines)

"""How a round or a match ended, from one viewer's side."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.room.audit import audit
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.standings import Scorecard, is_one_team
from mastermind_shared.view.prose import FAIR_MARK, WIN, Remark, Tone
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.totals import has_uneven_codes, total_in_words
from mastermind_shared.wording import counted, guesses, listed


def round_result(viewpoint: Viewpoint) -> tuple[Remark, ...]:
    """How the latest round has ended: for everyone or, so far, for this viewer alone."""
    round, mine = viewpoint.table.round, viewpoint.own_part
    if round is None:
        return ()
    if viewpoint.local and viewpoint.seat is not None:
        return _result_by_name(viewpoint, round)
    if not round.over:
        if mine and mine.solved:
            return (Remark(WIN, "win"),)
        return ()
    if round.target_of(viewpoint.seat).secret is None or not round.codes_set:
        return (Remark("The round ended before a code was set, so it does not count.", "strong"),)
    if round.called_off:
        unplayed = f"Nobody had guessed, so this round does not count. {_codes(viewpoint, round)}"
        return (Remark(unplayed, "strong"),)
    remarks = (*_why_cut_short(round, mine), _who_won(viewpoint, round))
    if round.game.evasive and not round.winners:
        return (*remarks, Remark("It never settled: that code fits all of your clues.", "muted"))
    if not (viewpoint.solo or viewpoint.on_server):  # A server's own word is no check.
        return (*remarks, _fairness(round))
    return remarks


def _result_by_name(viewpoint: Viewpoint, round: Round) -> tuple[Remark, ...]:
    """On a shared device, "you" is everybody."""
    if not round.over:
        return ()
    result = _who_won(replace(viewpoint, seat=None), round)
    return (Remark(f"{WIN} {result.text}", "win") if round.winners else result,)


def match_result(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> tuple[Remark, ...]:
    """Who has won the match, if it has just ended."""
    if not viewpoint.table.match_over:
        return ()
    winners = [card for card in cards if card.place == 1 and card.solved_any]
    if not winners:
        return (Remark("The match is over. Nobody broke a code, so nobody wins it.", "strong"),)
    celebrates = viewpoint.watching or any(viewpoint.seat in card.seats for card in winners)
    tone: Tone = "win" if celebrates else "strong"
    total = total_in_words(winners, with_codes=has_uneven_codes(cards))
    if is_one_team(cards):
        return (Remark(f"The match is over. The team finished with {total}.", tone),)
    if len(winners) > 1 and winners[0].scores[0].round.is_part_of_duel:
        return (Remark(f"The match is a draw, with {total} each.", tone),)
    names = listed(card.name for card in winners)
    verb = "wins" if len(winners) == 1 else "share"
    return (Remark(f"{names} {verb} the match, with {total}.", tone),)


def _why_cut_short(round: Round, mine: Board | None) -> list[Remark]:
    if mine and mine.outcome == "timed_out":
        return [Remark("Your countdown ran out.")]
    if any(board.outcome == "ended" for board in round.boards):
        return [Remark("The room's owner ended the round.")]
    return []


def _who_won(viewpoint: Viewpoint, round: Round) -> Remark:
    mine, target = viewpoint.own_part, round.target_of(viewpoint.seat)
    if round.is_duel and len(round.winners) != 1:
        return _draw(viewpoint, round)
    if mine and mine.seat in round.winners:
        return Remark(_own_win(round, mine), "win")
    code = _codes(viewpoint, round)
    if round.winners:
        boards = _winning_sides(round)
        names = listed(board.name + _hints_taken(board) for board in boards)
        verb = "wins" if len(boards) == 1 else "win"
        return Remark(f"{names} {verb} in {guesses(len(boards[0].rows))}. {code}", "strong")
    if target.is_made_by(viewpoint.seat):
        return Remark(f"You win: nobody broke your code. {code}", "win")
    maker = "The computer" if target.maker is None else target.maker_name
    return Remark(f"{maker} wins. {code}", "strong")


def _draw(viewpoint: Viewpoint, round: Round) -> Remark:
    if not round.winners:
        return Remark(
            f"This round is a draw: neither code was broken. {_codes(viewpoint, round)}", "strong"
        )
    took = guesses(len(round.boards[0].rows))
    if viewpoint.own_board:
        return Remark(f"{WIN} This round is a draw: you both took {took}.", "win")
    return Remark(f"This round is a draw: both took {took}. {_codes(viewpoint, round)}", "strong")


def _codes(viewpoint: Viewpoint, round: Round) -> str:
    """A duel has two."""
    secret = round.target_of(viewpoint.seat).secret
    if not round.is_duel:
        return f"The code was {secret}."
    if viewpoint.own_board:
        other = next(board for board in round.boards if viewpoint.seat not in board.members)
        theirs = round.targets[other.target].secret
        return f"The code was {secret}. {other.name} was after {theirs}."
    second, first = round.targets  # Each board is after the code of the other's player.
    return (
        f"The codes were {first.secret}, set by {first.maker_name}, "
        f"and {second.secret}, set by {second.maker_name}."
    )


def _winning_sides(round: Round) -> list[Board]:
    """Rival teams win by their own names, and everyone else by theirs."""
    if round.has_rival_teams:
        return [
            board for board in round.boards if not board.members.keys().isdisjoint(round.winners)
        ]
    return [round.part(seat) for seat in round.winners]


def _own_win(round: Round, mine: Board) -> str:
    board = round.board(mine.seat)
    teammates = [round.member(seat).name for seat in board.playing if seat != mine.seat]
    if round.has_rival_teams:
        sentence = f"{WIN} {board.name} wins in {guesses(len(board.rows))}{_hints_taken(board)}"
    else:
        sentence = f"{WIN} You win in {guesses(len(mine.rows))}{_hints_taken(mine)}"
        if teammates:
            sentence += f", with {listed(teammates)}"
    tied = [side.name for side in _winning_sides(round) if side.seat not in board.members]
    if tied:
        sentence += f", tied with {listed(tied)}"
    return f"{sentence}."


def _hints_taken(board: Board) -> str:
    if not board.hints:
        return ""
    return f" ({counted(board.hints, 'hint')})"


def _fairness(round: Round) -> Remark:
    problem = audit(round)
    if problem:
        return Remark(f"Warning: this round was not fair, because {problem}.", "bad")
    return Remark(FAIR_MARK, "muted")

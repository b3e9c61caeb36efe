"""How a round or a match ended, from one viewer's side."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.language import Plural, Words, tr, trn
from mastermind_shared.room.audit import audit
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.standings import Scorecard, is_one_team
from mastermind_shared.view.prose import FAIR_MARK, WIN, Remark, Tone
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.totals import GUESSES, has_uneven_codes, total_in_words
from mastermind_shared.wording import listed

_WITH_HINTS = Plural("{guesses} ({count} hint)", "{guesses} ({count} hints)")


def round_result(viewpoint: Viewpoint) -> tuple[Remark, ...]:
    """How the latest round has ended: for everyone or, so far, for this viewer alone."""
    round, mine = viewpoint.table.round, viewpoint.own_part
    if round is None:
        return ()
    if viewpoint.local and viewpoint.seat is not None:
        return _result_by_name(viewpoint, round)
    if not round.over:
        if mine and mine.solved:
            return (Remark(str(WIN), "win"),)
        return ()
    if round.target_of(viewpoint.seat).secret is None or not round.codes_set:
        no_code = tr("The round ended before a code was set, so it does not count.")
        return (Remark(no_code, "strong"),)
    if round.called_off:
        unplayed = tr("Nobody had guessed, so this round does not count.")
        return (Remark(f"{unplayed} {_codes(viewpoint, round)}", "strong"),)
    remarks = (*_why_cut_short(round, mine), _who_won(viewpoint, round))
    if round.game.evasive and not round.winners:
        return (
            *remarks,
            Remark(tr("It never settled: that code fits all of your clues."), "muted"),
        )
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
        return (Remark(tr("The match is over. Nobody broke a code, so nobody wins it."), "strong"),)
    celebrates = viewpoint.watching or any(viewpoint.seat in card.seats for card in winners)
    tone: Tone = "win" if celebrates else "strong"
    total = total_in_words(winners, with_codes=has_uneven_codes(cards))
    if is_one_team(cards):
        return (
            Remark(tr("The match is over. The team finished with {total}.", total=total), tone),
        )
    if len(winners) > 1 and winners[0].scores[0].round.is_part_of_duel:
        return (Remark(tr("The match is a draw, with {total} each.", total=total), tone),)
    won = trn(
        "{names} wins the match, with {total}.",
        "{names} share the match, with {total}.",
        len(winners),
        names=listed(card.shown_name for card in winners),
        total=total,
    )
    return (Remark(won, tone),)


def _why_cut_short(round: Round, mine: Board | None) -> list[Remark]:
    if mine and mine.outcome == "timed_out":
        return [Remark(tr("Your countdown ran out."))]
    if any(board.outcome == "ended" for board in round.boards):
        return [Remark(tr("The room's owner ended the round."))]
    return []


def _who_won(viewpoint: Viewpoint, round: Round) -> Remark:
    mine, target = viewpoint.own_part, round.target_of(viewpoint.seat)
    if round.is_duel and len(round.winners) != 1:
        return _draw(viewpoint, round)
    if mine and mine.seat in round.winners:
        return Remark(f"{WIN} {_own_win(round, mine)}", "win")
    tone: Tone = "strong"
    if round.winners:
        boards = _winning_sides(round)
        won = trn(
            "{names} wins in {guesses}.",
            "{names} win in {guesses}.",
            len(boards),
            names=listed(_name_and_hints(board) for board in boards),
            guesses=GUESSES.of(len(boards[0].rows)),
        )
    elif target.is_made_by(viewpoint.seat):
        won, tone = tr("You win: nobody broke your code."), "win"
    elif target.maker is None:
        won = tr("The computer wins.")
    else:
        won = tr("{name} wins.", name=target.shown_maker)
    return Remark(f"{won} {_codes(viewpoint, round)}", tone)


def _draw(viewpoint: Viewpoint, round: Round) -> Remark:
    took = GUESSES.of(len(round.boards[0].rows))
    if not round.winners:
        draw = tr("This round is a draw: neither code was broken.")
    elif viewpoint.own_board:
        draw = tr("This round is a draw: you both took {guesses}.", guesses=took)
        return Remark(f"{WIN} {draw}", "win")
    else:
        draw = tr("This round is a draw: both took {guesses}.", guesses=took)
    return Remark(f"{draw} {_codes(viewpoint, round)}", "strong")


def _codes(viewpoint: Viewpoint, round: Round) -> str:
    """A duel has two."""
    code = tr("The code was {code}.", code=round.target_of(viewpoint.seat).secret)
    if not round.is_duel:
        return code
    if viewpoint.own_board:
        other = next(board for board in round.boards if viewpoint.seat not in board.members)
        theirs = round.targets[other.target].secret
        return f"{code} " + tr("{name} was after {code}.", name=other.shown_name, code=theirs)
    second, first = round.targets  # Each board is after the code of the other's player.
    return tr(
        "The codes were {code}, set by {maker}, and {other_code}, set by {other_maker}.",
        code=first.secret,
        maker=first.shown_maker,
        other_code=second.secret,
        other_maker=second.shown_maker,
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
    tied = [side.shown_name for side in _winning_sides(round) if side.seat not in board.members]
    if round.has_rival_teams:
        return _own_teams_win(board, tied)
    took = _guesses_and_hints(mine)
    if tied:
        return tr("You win in {guesses}, tied with {names}.", guesses=took, names=listed(tied))
    others = [round.member(seat).shown_name for seat in board.playing if seat != mine.seat]
    if others:
        return tr("You win in {guesses}, with {names}.", guesses=took, names=listed(others))
    return tr("You win in {guesses}.", guesses=took)


def _own_teams_win(board: Board, tied: list[str]) -> str:
    team, took = board.shown_name, _guesses_and_hints(board)
    if not tied:
        return tr("{team} wins in {guesses}.", team=team, guesses=took)
    return tr(
        "{team} wins in {guesses}, tied with {names}.", team=team, guesses=took, names=listed(tied)
    )


def _guesses_and_hints(board: Board) -> Words:
    took = GUESSES.of(len(board.rows))
    return _WITH_HINTS.of(board.hints, guesses=took) if board.hints else took


def _name_and_hints(board: Board) -> str:
    if not board.hints:
        return board.shown_name
    return trn(
        "{name} ({count} hint)", "{name} ({count} hints)", board.hints, name=board.shown_name
    )


def _fairness(round: Round) -> Remark:
    warning = audit(round)
    return Remark(warning, "bad") if warning else Remark(str(FAIR_MARK), "muted")

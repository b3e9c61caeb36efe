"""The view of a room whose players share one device. "You" is everybody, so it names people."""

from msgspec.structs import replace

from mastermind_shared.language import Phrase, tr, trc, trn
from mastermind_shared.protocol.view_commands import Ready
from mastermind_shared.room.local import all_have_made, next_order
from mastermind_shared.room.round import Round
from mastermind_shared.room.standings import scorecards
from mastermind_shared.room.table import Table
from mastermind_shared.settings import OF_LOCAL
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import Question, RoomView, RoundView
from mastermind_shared.view.room.rounds import makers_caption
from mastermind_shared.view.room.titles import round_title, unusual
from mastermind_shared.view.room.viewpoint import Handover, Viewpoint
from mastermind_shared.view.room.words.statuses import board_status
from mastermind_shared.view.room.words.totals import has_uneven_codes, total_in_words
from mastermind_shared.wording import listed

TITLE = Phrase("Pass and play")
_POINTLESS = (actions.PLAYERS, actions.CARD)


def next_handover(table: Table) -> Handover | None:
    """The latest one, if no move has been made since or, between rounds, the one to come."""
    round = table.live
    if round is None:
        return Handover(round=table.round.number + 1 if table.round else 1, to_maker=True)
    if round.played_boards:
        return None
    return Handover(round.number, to_maker=not round.codes_set)


def on_one_device(viewpoint: Viewpoint, view: RoomView) -> RoomView:
    """`view` is as it would be for whoever holds the device, if it were theirs alone."""
    table = viewpoint.table
    facts = [round_title(table)] if table.round else []
    game = (table.rules.worded_title, *unusual(OF_LOCAL, table.settings))
    view = replace(
        view,
        headline=(str(TITLE), *facts, *game),
        setup=", ".join(game),
        players=tuple(replace(player, is_me=False) for player in view.players),
        standings=tuple(replace(line, is_me=False) for line in view.standings),
        is_match=True,
        match_result=_who_is_ahead(table),
        offers=tuple(offer for offer in view.offers if offer.action not in _POINTLESS),
        door=replace(view.door, closed=tr("This game is played on one device."), arrivals=()),
    )
    if viewpoint.seat not in table.players:
        return view
    if table.round and view.round:
        view = replace(view, round=_with_names(viewpoint, table.round, view.round))
    handover = next_handover(table)
    if handover and handover != viewpoint.handed_over and not all_have_made(table):
        return _covered(viewpoint, view, handover)
    return replace(view, question=_addressed(view.question, table.shown_name(viewpoint.seat)))


def _covered(viewpoint: Viewpoint, view: RoomView, handover: Handover) -> RoomView:
    """A round's result stays in sight, since it holds no secret."""
    table = viewpoint.table
    name = table.shown_name(viewpoint.seat if table.live else next_order(table)[0])
    if handover.to_maker:
        status = tr("Pass it to {name}, who makes a code. Everyone else, look away!", name=name)
    else:
        status = tr("Pass it to {name}, who guesses first. Everyone may look.", name=name)
    question = Question(
        kind="ready",
        label=tr("{name}, press Enter when ready:", name=name),
        status=status,
        submit=trc("what Enter does", "ready"),
        button=tr("{name} is ready", name=name),
        command=Ready(),
    )
    shows_result = view.round is not None and view.round.over
    return replace(
        view, question=question, cover="" if shows_result else tr("{name}'s turn", name=name)
    )


def _addressed(question: Question, name: str) -> Question:
    question = replace(question, takes_late_answer=False)
    if question.kind == "code":
        return replace(question, label=tr("{name}, your secret code:", name=name))
    if question.kind == "guess":
        return replace(question, status=tr("{name}'s turn.", name=name))
    return question


def _with_names(viewpoint: Viewpoint, round: Round, view: RoundView) -> RoundView:
    (board,), (shown,) = round.boards, view.boards
    status = board_status(replace(viewpoint, seat=None), round, board, shown.progress)
    view = replace(
        view,
        code=replace(view.code, caption=makers_caption(round.targets[0])),
        boards=(replace(shown, status=status),),
    )
    if round.codes_set and not board.team:
        return replace(view, featured_title=tr("{name}'s board", name=board.shown_name))
    return view


def _who_is_ahead(table: Table) -> tuple[Remark, ...]:
    """It is told only when everyone has made as many codes, since until then it would mislead."""
    if not all_have_made(table):
        return ()
    cards = scorecards(table)
    leaders = [card for card in cards if card.place == 1 and card.solved_any]
    if not leaders:
        return (Remark(tr("Everyone has made a code, and nobody has broken one."), "strong"),)
    names = listed(card.shown_name for card in leaders)
    total = total_in_words(leaders, with_codes=has_uneven_codes(cards))
    overall = trn(
        "Everyone has made a code. Overall, {names} wins, with {total}.",
        "Everyone has made a code. Overall, {names} draw, with {total}.",
        len(leaders),
        names=names,
        total=total,
    )
    return (Remark(overall, "strong"),)

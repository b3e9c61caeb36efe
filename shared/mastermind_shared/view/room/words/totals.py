"""The standings in words: each total with its unit, and what the order goes by."""

from collections.abc import Sequence

from mastermind_shared.language import Phrase, Plural, Words, cached_by_language, tr
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import Scorecard
from mastermind_shared.shown_names import Team
from mastermind_shared.view.room.model import StandingView
from mastermind_shared.wording import decimal

GUESSES = Plural("{count} guess", "{count} guesses")
_POINTS = Plural("{count} point", "{count} points")
_FOR_CODES = Plural("{total} for {count} code", "{total} for {count} codes")


def standing_views(
    cards: Sequence[Scorecard],
    viewer: Seat | None,
    *,
    among: Sequence[Scorecard],
    team: Team | None = None,
) -> tuple[StandingView, ...]:
    """`cards` may be only some of the table's, and `among` is all of them.

    `team` is the viewer's, who may have been moved since they last played.
    """
    uneven = has_uneven_codes(among)
    views = []
    for card in cards:
        name = card.shown_name
        total, text = _in_words(
            card.place, name, card.total, len(card.scores) if uneven else 0, card.unsolved > 0
        )
        view = StandingView(
            seat=card.seat,
            place=card.place,
            name=name,
            guesses=card.total,
            is_me=card.name == team.name if team and card.is_team else viewer in card.seats,
            text=text,
            total=total,
            figure=decimal(card.per_code, 1) if uneven else str(card.total),
            color=card.color,
        )
        views.append(view)
    return tuple(views)


@cached_by_language  # Every view of a room repeats its standings.
def _in_words(place: int, name: str, total: int, codes: int, has_penalty: bool) -> tuple[str, str]:
    """The total, and the whole line."""
    with_unit = str(_total(total, codes, has_penalty))
    return with_unit, standing_line(place, name, with_unit)


def standing_line(place: int, name: str, total: object) -> str:
    return tr("{place}. {name}: {total}", place=place, name=name, total=total)


def total_in_words(tied: Sequence[Scorecard], *, with_codes: bool) -> Words:
    """The total of one player, or of several in one place. With a penalty, it is in points."""
    card = tied[0]
    has_penalty = any(each.unsolved for each in tied)
    if has_uneven_codes(tied):
        mean = decimal(card.per_code, 1)
        if has_penalty:
            return Phrase("{mean} points per code", mean=mean)
        return Phrase("{mean} guesses per code", mean=mean)
    return _total(card.total, len(card.scores) if with_codes else 0, has_penalty)


def _total(total: int, codes: int, has_penalty: bool) -> Words:
    """With no `codes`, it does not say for how many."""
    with_unit = (_POINTS if has_penalty else GUESSES).of(total)
    return _FOR_CODES.of(codes, total=with_unit) if codes else with_unit


def standings_caption(cards: Sequence[Scorecard]) -> str:
    has_penalty = any(card.unsolved for card in cards)
    if has_uneven_codes(cards):
        if has_penalty:
            return tr("Ranked by guesses and penalty points per code: lower is better")
        return tr("Ranked by guesses per code: lower is better")
    if has_penalty:
        return tr("Guesses plus penalty points: lower is better")
    return tr("Total guesses: lower is better")


def has_uneven_codes(cards: Sequence[Scorecard]) -> bool:
    """Whether some have had fewer codes to break, so that the totals alone would mislead."""
    return len({len(card.scores) for card in cards}) > 1

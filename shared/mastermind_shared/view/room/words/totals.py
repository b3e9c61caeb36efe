"""The standings in words: each total with its unit, and what the order goes by."""

from collections.abc import Sequence

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import Scorecard
from mastermind_shared.room.teams import Team
from mastermind_shared.view.room.model import StandingView
from mastermind_shared.wording import counted, guesses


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
        total = total_in_words([card], with_codes=uneven)
        view = StandingView(
            seat=card.seat,
            place=card.place,
            name=card.name,
            guesses=card.total,
            is_me=card.name == team.name if team and card.is_team else viewer in card.seats,
            text=f"{card.place}. {card.name}: {total}",
            total=total,
            figure=f"{card.per_code:.1f}" if uneven else str(card.total),
            color=card.color,
        )
        views.append(view)
    return tuple(views)


def total_in_words(tied: Sequence[Scorecard], *, with_codes: bool) -> str:
    """The total of one player, or of several in one place. With a penalty, it is in points."""
    card = tied[0]
    has_penalty = any(each.unsolved for each in tied)
    if has_uneven_codes(tied):
        return f"{card.per_code:.1f} {'points' if has_penalty else 'guesses'} per code"
    total = counted(card.total, "point") if has_penalty else guesses(card.total)
    if with_codes:
        return f"{total} for {counted(len(card.scores), 'code')}"
    return total


def standings_caption(cards: Sequence[Scorecard]) -> str:
    has_penalty = any(card.unsolved for card in cards)
    if has_uneven_codes(cards):
        if has_penalty:
            return "Ranked by guesses and penalty points per code: lower is better"
        return "Ranked by guesses per code: lower is better"
    if has_penalty:
        return "Guesses plus penalty points: lower is better"
    return "Total guesses: lower is better"


def has_uneven_codes(cards: Sequence[Scorecard]) -> bool:
    """Whether some have had fewer codes to break, so that the totals alone would mislead."""
    return len({len(card.scores) for card in cards}) > 1

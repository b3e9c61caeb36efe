"""The daily puzzle's streak and calendar."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from mastermind_client.saved.history.index import IndexEntry

_WEEKS_SHOWN = 5
_DAYS_IN_WEEK = 7
_WEEKDAYS = "    Mo  Tu  We  Th  Fr  Sa  Su"
_KEY = "* solved, x not solved"
_KEY_WITH_OTHER_DAYS = "* solved, + solved on another day, x not solved"


class Dailies(NamedTuple):
    days: dict[date, bool]
    """For each date whose puzzle was played, in order, whether it was solved."""
    own_days: dict[date, bool]
    """The same, but only for the puzzles that were played on their own day."""
    streak: int
    """Own days solved in a row. Today's puzzle does not break it while it is still to be played."""
    best_streak: int

    @classmethod
    def of(cls, games: list[IndexEntry], today: date) -> "Dailies":
        own_days = _days_played([game for game in games if _is_on_its_day(game)])
        streak_on: dict[int, int] = {}
        for day, solved in own_days.items():
            if solved:
                streak_on[day.toordinal()] = streak_on.get(day.toordinal() - 1, 0) + 1
        last_day = today if today in own_days else today - timedelta(days=1)
        return cls(
            days=_days_played(games),
            own_days=own_days,
            streak=streak_on.get(last_day.toordinal(), 0),
            best_streak=max(streak_on.values(), default=0),
        )


def calendar_lines(dailies: Dailies, today: date) -> list[str]:
    """The last few weeks, up to today, with a mark on each day that was played."""
    this_monday = today - timedelta(days=today.weekday())
    lines = [_WEEKDAYS]
    last_month = ""
    for weeks_ago in reversed(range(_WEEKS_SHOWN)):
        monday = this_monday - timedelta(weeks=weeks_ago)
        week = [monday + timedelta(days=offset) for offset in range(_DAYS_IN_WEEK)]
        cells = [f"{day.day:2}{_mark(dailies, day)}" for day in week if day <= today]
        month = f"{monday:%b}"
        label = "" if month == last_month else month
        last_month = month
        lines.append(f"{label:3} {' '.join(cells)}".rstrip())
    has_other_days = any("+" in line for line in lines)
    return [*lines, _KEY_WITH_OTHER_DAYS if has_other_days else _KEY]


def _mark(dailies: Dailies, day: date) -> str:
    if day not in dailies.days:
        return " "
    if dailies.own_days.get(day):
        return "*"
    return "+" if dailies.days[day] else "x"


def _is_on_its_day(game: IndexEntry) -> bool:
    """Whether it is a daily puzzle that began or ended on its date. Midnight may come between."""
    if game.day is None:
        return False
    try:
        days = [date.fromtimestamp(time) for time in (game.ended - game.seconds, game.ended)]
    except (OSError, OverflowError, ValueError):  # The file's times are no dates.
        return False
    return game.day in (day.isoformat() for day in days)


def _days_played(games: list[IndexEntry]) -> dict[date, bool]:
    """A date has a puzzle for each rule set, and solving any of them counts."""
    days: dict[date, bool] = {}
    for game in games:
        if game.day is None:
            continue
        with suppress(ValueError):  # The file's day is not a date.
            day = date.fromisoformat(game.day)
            if not days.get(day):
                days[day] = game.solved
    return dict(sorted(days.items()))

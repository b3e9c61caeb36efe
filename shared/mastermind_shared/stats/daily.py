"""The daily code's streak and calendar."""

from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.stats.counted_game import CountedGame

_WEEKS_SHOWN = 5
_DAYS_IN_WEEK = 7

DayOutcome: TypeAlias = Literal["unplayed", "solved", "solved_on_another_day", "unsolved"]


class Dailies(NamedTuple):
    days: dict[date, bool]
    """For each date whose puzzle was played, in order, whether it was solved."""
    own_days: dict[date, bool]
    """The same, but only for the puzzles that were played on their own day."""
    streak: int
    """Own days solved in a row. Today's puzzle does not break it while it is still to be played."""
    best_streak: int

    @classmethod
    def of(cls, games: list[CountedGame], today: date) -> "Dailies":
        own_days = _days_played([game for game in games if game.is_on_its_day])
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

    def outcome(self, day: date) -> DayOutcome:
        if day not in self.days:
            return "unplayed"
        if self.own_days.get(day):
            return "solved"
        return "solved_on_another_day" if self.days[day] else "unsolved"


def calendar_weeks(today: date) -> list[list[date]]:
    """The last few weeks, each from its Monday, up to today."""
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS_SHOWN - 1)
    days = [first + timedelta(days=offset) for offset in range((today - first).days + 1)]
    return [days[start : start + _DAYS_IN_WEEK] for start in range(0, len(days), _DAYS_IN_WEEK)]


def _days_played(games: list[CountedGame]) -> dict[date, bool]:
    """A date has a puzzle for each rule set, and solving any of them counts."""
    days: dict[date, bool] = {}
    for game in games:
        if game.day is not None and not days.get(game.day):
            days[game.day] = game.solved
    return dict(sorted(days.items()))

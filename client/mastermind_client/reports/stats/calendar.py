"""The daily code's calendar, in text."""

from datetime import date

from mastermind_shared.stats.daily import Dailies, DayOutcome, calendar_weeks

_WEEKDAYS = "    Mo  Tu  We  Th  Fr  Sa  Su"
_MARKS: dict[DayOutcome, str] = {
    "unplayed": " ",
    "solved": "*",
    "solved_on_another_day": "+",
    "unsolved": "x",
}
_KEY = "* solved, x not solved"
_KEY_WITH_OTHER_DAYS = "* solved, + solved on another day, x not solved"


def calendar_lines(dailies: Dailies, today: date) -> list[str]:
    """The last few weeks, up to today, with a mark on each day that was played."""
    lines = [_WEEKDAYS]
    last_month = ""
    for week in calendar_weeks(today):
        cells = [f"{day.day:2}{_MARKS[dailies.outcome(day)]}" for day in week]
        month = f"{week[0]:%b}"
        label = "" if month == last_month else month
        last_month = month
        lines.append(f"{label:3} {' '.join(cells)}".rstrip())
    has_other_days = any("+" in line for line in lines)
    return [*lines, _KEY_WITH_OTHER_DAYS if has_other_days else _KEY]

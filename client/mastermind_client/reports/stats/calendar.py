"""The daily code's calendar, in text."""

from datetime import date

from mastermind_shared.language import trc
from mastermind_shared.stats.daily import Dailies, DayOutcome, calendar_weeks
from mastermind_shared.wording import month_name, weekday_name

_MARKS: dict[DayOutcome, str] = {
    "unplayed": " ",
    "solved": "*",
    "solved_on_another_day": "+",
    "unsolved": "x",
}


def calendar_lines(dailies: Dailies, today: date) -> list[str]:
    """The last few weeks, up to today, with a mark on each day that was played."""
    weeks = calendar_weeks(today)
    months = [str(month_name(week[0], short=True)) for week in weeks]
    width = max(map(len, months))
    weekdays = [str(weekday_name(day, short=True))[:2] for day in weeks[0]]
    lines = [" " * (width + 1) + "  ".join(weekdays)]
    last_month = ""
    for week, month in zip(weeks, months, strict=True):
        cells = [f"{day.day:2}{_MARKS[dailies.outcome(day)]}" for day in week]
        label = "" if month == last_month else month
        last_month = month
        lines.append(f"{label:{width}} {' '.join(cells)}".rstrip())
    meanings: dict[DayOutcome, str] = {
        "solved": trc("of a day's code", "solved"),
        "solved_on_another_day": trc("of a day's code", "solved on another day"),
        "unsolved": trc("of a day's code", "not solved"),
    }
    if all(dailies.outcome(day) != "solved_on_another_day" for week in weeks for day in week):
        del meanings["solved_on_another_day"]
    return [*lines, ", ".join(f"{_MARKS[each]} {meaning}" for each, meaning in meanings.items())]

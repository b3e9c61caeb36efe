"""Lists, numbers, dates and times as they stand in a sentence, in the language being spoken."""

import math
from collections.abc import Iterable
from datetime import date

from mastermind_shared.language import ENGLISH, Phrase, Words, current_language, trc, trn

_MOST_NAMES = 4
_AND = Phrase("{first} and {last}")
_OR = Phrase("{first} or {last}")
_MONTHS = (
    Phrase("January", "in a date"),
    Phrase("February", "in a date"),
    Phrase("March", "in a date"),
    Phrase("April", "in a date"),
    Phrase("May", "in a date"),
    Phrase("June", "in a date"),
    Phrase("July", "in a date"),
    Phrase("August", "in a date"),
    Phrase("September", "in a date"),
    Phrase("October", "in a date"),
    Phrase("November", "in a date"),
    Phrase("December", "in a date"),
)
_SHORT_MONTHS = (
    Phrase("Jan", "in a date, shortened"),
    Phrase("Feb", "in a date, shortened"),
    Phrase("Mar", "in a date, shortened"),
    Phrase("Apr", "in a date, shortened"),
    Phrase("May", "in a date, shortened"),
    Phrase("Jun", "in a date, shortened"),
    Phrase("Jul", "in a date, shortened"),
    Phrase("Aug", "in a date, shortened"),
    Phrase("Sep", "in a date, shortened"),
    Phrase("Oct", "in a date, shortened"),
    Phrase("Nov", "in a date, shortened"),
    Phrase("Dec", "in a date, shortened"),
)
_WEEKDAYS = (
    Phrase("Monday"),
    Phrase("Tuesday"),
    Phrase("Wednesday"),
    Phrase("Thursday"),
    Phrase("Friday"),
    Phrase("Saturday"),
    Phrase("Sunday"),
)
_SHORT_WEEKDAYS = (
    Phrase("Mon", "a weekday, shortened"),
    Phrase("Tue", "a weekday, shortened"),
    Phrase("Wed", "a weekday, shortened"),
    Phrase("Thu", "a weekday, shortened"),
    Phrase("Fri", "a weekday, shortened"),
    Phrase("Sat", "a weekday, shortened"),
    Phrase("Sun", "a weekday, shortened"),
)


class Series(Words):
    """Each item takes the form that the sentence asks of the whole."""

    def __init__(self, items: Iterable[object], link: Phrase) -> None:
        self._items = list(items)
        self._link = link

    def in_form(self, form: str) -> str:
        *first, last = (
            each.in_form(form) if isinstance(each, Words) else str(each) for each in self._items
        )
        if not first:
            return last
        return str(self._link.with_values(first=", ".join(first), last=last))


def all_of(items: Iterable[object]) -> Words:
    """Such as "red, blue and green"."""
    return Series(items, _AND)


def any_of(items: Iterable[object]) -> Words:
    """Such as "red, blue or green"."""
    return Series(items, _OR)


def listed(names: Iterable[str]) -> str:
    """Names in a sentence: "Ada", "Ada and Bo" or, for a crowd, "Ada, Bo, Cy and 9 more"."""
    items = list(names)
    if not items:
        return trc("in place of a list of names", "nobody")
    if len(items) <= _MOST_NAMES:
        return str(all_of(items))
    kept = items[: _MOST_NAMES - 1]
    others = len(items) - len(kept)
    return trn(
        "{names} and {count} more", "{names} and {count} more", others, names=", ".join(kept)
    )


def guesses(count: int) -> str:
    return trn("{count} guess", "{count} guesses", count)


def decimal(value: float, places: int | None = None) -> str:
    """Such as "3.5". Without `places`, it has as many as it needs."""
    digits = f"{value:g}" if places is None else f"{value:.{places}f}"
    return digits.replace(".", trc("before decimals", "."))


def percent(share: float) -> str:
    """A share from 0 to 1, such as "85%"."""
    return trc("a percentage", "{number}%", number=f"{share * 100:.0f}")


def month_name(day: date, *, short: bool = False) -> Phrase:
    return (_SHORT_MONTHS if short else _MONTHS)[day.month - 1]


def weekday_name(day: date, *, short: bool = False) -> Phrase:
    return (_SHORT_WEEKDAYS if short else _WEEKDAYS)[day.weekday()]


def day_and_month(day: date, *, short: bool = False) -> str:
    """Such as "3 March"."""
    return trc("a date", "{day} {month}", day=_day_of(day), month=month_name(day, short=short))


def full_date(day: date, *, short: bool = False) -> str:
    """Such as "3 March 2027"."""
    month = month_name(day, short=short)
    return trc("a date", "{day} {month} {year}", day=_day_of(day), month=month, year=day.year)


def date_in_report(day: date) -> str:
    """Such as "2027-03-03" in English, which scripts read. Other languages write it their way."""
    return day.isoformat() if current_language() is ENGLISH else full_date(day, short=True)


def _day_of(day: date) -> str:
    return trc("the first day of a month", "1") if day.day == 1 else str(day.day)


def minutes(seconds: float) -> str:
    """Time that is left, as a clock shows it: "1:05". Part of a second counts as a whole one."""
    whole_minutes, rest = divmod(max(math.ceil(round(seconds, 3)), 0), 60)
    return f"{whole_minutes}:{rest:02}"

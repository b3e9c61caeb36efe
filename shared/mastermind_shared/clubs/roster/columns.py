"""Which columns of a table hold the pupils' names."""

from collections.abc import Callable
from itertools import pairwise
from string import ascii_uppercase

from mastermind_shared.clubs.roster.rows import RosterRow
from mastermind_shared.clubs.roster.table import RosterTable
from mastermind_shared.clubs.roster.words import Kind, could_be_name, kind_of, looks_like_name
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.text import quoted
from mastermind_shared.wording import listed

Reading = tuple[int, ...]
"""The columns that make up a name, in the order in which they are joined."""


def key_of(reading: Reading) -> str:
    return "+".join(_letters(place) for place in reading)


def _letters(place: int) -> str:
    before, last = divmod(place, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]


def name_in(row: RosterRow, reading: Reading) -> str:
    parts = [row.cells.get(place, "") for place in reading]
    return " ".join(part for part in parts if could_be_name(part))


def readings_of(table: RosterTable) -> tuple[list[Reading], bool]:
    """Every plausible reading with the best first, and whether that one is in doubt."""
    places = _mostly(table, looks_like_name)
    if by_headings := _by_headings(table):
        return list(dict.fromkeys(by_headings + [(each,) for each in places])), len(by_headings) > 1
    not_ruled_out = [each for each in places if kind_of(table.headings.get(each, "")) != "other"]
    if not_ruled_out:
        readings = _by_contents(table, not_ruled_out)
        return readings, len(readings) > 1
    # Names such as "Ada 2" may be all that there is, or the only ones may be the parents'.
    readings = [(each,) for each in places or _mostly(table, could_be_name)]
    return readings, bool(readings) and len(table.places()) > 1


def _mostly(table: RosterTable, test: Callable[[str], bool]) -> list[int]:
    counts = {place: sum(map(test, table.column(place))) for place in table.places()}
    most = max(counts.values(), default=0)
    return [
        place
        for place, count in counts.items()
        if 2 * count > most and 2 * count >= len(table.column(place))
    ]


def _by_headings(table: RosterTable) -> list[Reading]:
    def under(kind: Kind, test: Callable[[str], bool] = looks_like_name) -> list[int]:
        places = [place for place, heading in table.headings.items() if kind_of(heading) == kind]
        return [place for place in places if any(map(test, table.column(place)))]

    firsts, lasts, names, pupils = under("first"), under("last"), under("name"), under("pupil")
    halves = [name for name in names if not _repeats(table, name, firsts + lasts)]
    if firsts and not lasts:
        lasts = halves
    elif lasts and not firsts:
        firsts = halves
    if firsts and lasts:
        particles = under("particle")[:1]
        if all("apellido" in table.headings[last].casefold() for last in lasts):
            return [(first, *lasts) for first in firsts[:3]]
        return [(first, *particles, last) for first in firsts[:3] for last in lasts[:3]]
    wholes = pupils + names or under("name", could_be_name) or under("pupil", could_be_name)
    return [(place,) for place in wholes]


def _repeats(table: RosterTable, whole: int, halves: list[int]) -> bool:
    """Whether a column has the whole of the names of which another has a half."""
    repeating = [
        row
        for row in table.body
        if any(
            row.cells.get(half) in row.cells.get(whole, "").replace(",", "").split()
            for half in halves[:3]
        )
    ]
    return 2 * len(repeating) > len(table.body)


def _by_contents(table: RosterTable, places: list[int]) -> list[Reading]:
    def has_whole_names(place: int) -> bool:
        return 2 * sum(" " in cell for cell in table.column(place)) > len(table.column(place))

    def is_varied(place: int) -> bool:
        return 2 * len(set(table.column(place))) > len(table.column(place))

    # A teacher's name or a house recurs. So may a last name, but not beside a whole name.
    if any(has_whole_names(place) and is_varied(place) for place in places):
        places = [place for place in places if is_varied(place)]
    wholes: list[Reading] = [(place,) for place in places if has_whole_names(place)]
    halves: list[Reading] = [(place,) for place in places if not has_whole_names(place)]
    pairs: list[Reading] = []
    for left, right in pairwise(places):
        pairs += [(left, right), (right, left)]
    if len(wholes) > 1 or (wholes and len(places) > 2):
        return wholes + pairs + halves
    return pairs + wholes + halves


def reading_named(table: RosterTable, column: str) -> Reading:
    """The reading that somebody asked for by its key, a heading or a number."""
    known = {heading.casefold(): place for place, heading in reversed(table.headings.items())}
    for place in table.places():
        known |= {_letters(place).casefold(): place, str(place + 1): place}
    wanted = " ".join(column.casefold().split())
    parts = [wanted] if wanted in known else [part.strip() for part in wanted.split("+")]
    if not all(part in known for part in parts):
        keys = listed(_letters(place) for place in table.places())
        raise InvalidInput(
            tr(
                "The roster has no column {column}. Give a heading, a number or a letter: "
                "it has {letters}.",
                column=quoted(column),
                letters=keys,
            )
        )
    return tuple(dict.fromkeys(known[part] for part in parts))

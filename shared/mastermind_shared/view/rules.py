"""A rule set and its clues, ready to be shown."""

import string
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import MARKS, Code, Feedback
from mastermind_shared.protocol.fields import Row
from mastermind_shared.wording import counted, guesses

MARKS_BY_PLACE = "Each place gets its own mark."
_TYPED_MARKS = "In a clue, x is right, o belongs elsewhere, and - is neither."
_SPOKEN_MARKS = dict(zip(MARKS, ("right", "elsewhere", "no"), strict=True))


class SymbolView(Struct, frozen=True):
    """A color, a digit, a letter or the empty hole, which can be played."""

    symbol: str
    name: str
    """A color's name, or "empty" for the hole. A digit or a letter has none, and no color."""


class RulesView(Struct, frozen=True, kw_only=True):
    title: str
    pegs: int
    guesses: int
    symbols: tuple[SymbolView, ...]
    exact_mark: str
    partial_mark: str
    exact_meaning: str
    partial_meaning: str
    longest_clue: int
    """How many characters the words of a clue can take."""
    introduction: str
    legend: str
    """For where nothing is drawn: what the letters of a row, and of a clue by place, stand for."""
    by_place: bool = False
    """Whether each place gets its own mark."""
    miss_mark: str = ""
    miss_meaning: str = ""
    """These two are for the legend: a miss by place, or the word for a clue with no match at all.
    Otherwise they are empty."""
    keys: clues.Keys = "pegs"


class ClueView(Struct, frozen=True, kw_only=True):
    exact: int
    partial: int
    marks: str
    """One for each peg, such as "●○○·": the exact matches, the partial ones, then the misses."""
    lines: tuple[str, ...]
    """In the rule set's own words. The grid's clue has two lines."""
    text: str
    """The same on one line."""
    spoken: str
    """Words for a clue that is only marks, which a screen reader would skip. Otherwise empty."""
    places: str = ""
    """Such as "x-o-", where each mark belongs to the peg in its place. `marks` is then in that
    order too. Empty for a clue of counts, and wherever the pegs are hidden."""


class RowView(Struct, frozen=True):
    code: Code | None
    """None where the pegs are hidden from this viewer, or the turn was missed."""
    clue: ClueView | None
    """None if the turn was missed."""
    note: str = ""
    """A few words to put beside the row, in place of the clue's."""


class Highlight(Struct, frozen=True):
    """The pegs and marks of one row that the coach is speaking of. All count from 1."""

    row: int
    pegs: tuple[int, ...] = ()
    marks: tuple[int, ...] = ()
    """Positions in the clue's `marks`."""


@lru_cache(maxsize=64)
def rules_view(rules: Rules) -> RulesView:
    names = palette.names(rules.symbols)
    symbols = [SymbolView(symbol, names.get(symbol, "")) for symbol in rules.symbols]
    noun = palette.noun(rules.symbols)
    nothing_right, all_misplaced = (0, 0), (0, rules.pegs)
    introduction = f"{composition(rules)} Break it in {guesses(rules.guesses)}."
    view = RulesView(
        title=rules.title,
        pegs=rules.pegs,
        guesses=rules.guesses,
        symbols=tuple(symbols),
        exact_mark=rules.clue.marks[0],
        partial_mark=rules.clue.marks[1],
        exact_meaning=f"right {noun}, right place",
        partial_meaning=f"right {noun}, wrong place",
        longest_clue=max(len(clue_view(rules, c).text) for c in (nothing_right, all_misplaced)),
        introduction=introduction,
        legend=symbols_legend(rules),
    )
    if rules.clues == "places":
        return replace(
            view,
            by_place=True,
            miss_mark=rules.clue.marks[2],
            miss_meaning="no match",
            introduction=f"{introduction} {MARKS_BY_PLACE}",
            legend=f"{_TYPED_MARKS} {view.legend}",
        )
    view = replace(view, keys=rules.clue.keys)
    if rules.clue.no_match:
        return replace(view, miss_mark=rules.clue.no_match, miss_meaning=f"no {noun} is right")
    return view


def symbols_legend(rules: Rules) -> str:
    return f"{palette.noun(rules.symbols).capitalize()}s: {palette.legend(rules.symbols)}."


def composition(rules: Rules) -> str:
    """What a code is made of, in a sentence."""
    if rules.repeats:
        repeats = "which may repeat"
    elif rules.guess_repeats:
        repeats = "all different (a guess may repeat them)"
    else:
        repeats = "all different"
    return f"The code has {_parts(rules)}, {repeats}."


def _parts(rules: Rules) -> str:
    """Such as "4 pegs from 6 colors and the empty hole"."""
    pegs = rules.symbols.replace(palette.HOLE, "")
    noun = palette.noun(rules.symbols)
    if noun == "digit" and len(pegs) > 1 and "".join(sorted(pegs)) in string.digits:
        parts = f"{rules.pegs} digits from {min(pegs)} to {max(pegs)}"
    else:
        parts = f"{rules.pegs} pegs from {counted(len(pegs), noun)}"
    if palette.HOLE in rules.symbols:
        return f"{parts} and the empty hole"
    return parts


@lru_cache(maxsize=1024, typed=True)  # A clue by place equals the plain pair of its counts.
def clue_view(rules: Rules, feedback: tuple[int, int]) -> ClueView:
    exact, partial = feedback
    clue = feedback if isinstance(feedback, Feedback) else Feedback(exact, partial)
    lines = rules.describe(clue).splitlines()
    spoken = ""
    if clue.marks is not None:
        spoken = ", ".join(_SPOKEN_MARKS[mark] for mark in clue.marks)
    elif rules.clue is clues.GRID:
        spoken = f"{exact} exact, {partial} misplaced"
    return ClueView(
        exact=exact,
        partial=partial,
        marks=clues.marks(clue, rules.pegs, rules.clue.marks),
        lines=tuple(lines),
        text=" / ".join(lines),
        spoken=spoken,
        places=clue.marks or "",
    )


def clue_in_words(rules: Rules, feedback: tuple[int, int]) -> str:
    """A clue for a sentence. Marks by place are spelled out, since each front end draws its own."""
    clue = clue_view(rules, feedback)
    return clue.spoken if clue.places else clue.text


def row_views(rules: Rules, rows: Sequence[Row], notes: Sequence[str] = ()) -> tuple[RowView, ...]:
    """A board's rows. There may be fewer notes than rows."""
    return _row_views(rules, tuple(rows), tuple(notes))


@lru_cache(maxsize=512)  # Most boards are as they were in the last view.
def _row_views(rules: Rules, rows: tuple[Row, ...], notes: tuple[str, ...]) -> tuple[RowView, ...]:
    views = []
    for index, row in enumerate(rows):
        clue = None if row.missed else clue_view(rules, row.feedback)
        note = notes[index] if index < len(notes) else ""
        views.append(RowView(row.code, clue, note))
    return tuple(views)

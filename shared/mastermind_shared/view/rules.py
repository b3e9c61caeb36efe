"""A rule set and its clues, ready to be shown."""

import string
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.language import (
    Language,
    Phrase,
    Plural,
    Words,
    cached_by_language,
    current_language,
    tr,
    trc,
    trn,
)
from mastermind_shared.protocol.fields import Row

MARKS_BY_PLACE = Phrase("Each place gets its own mark.")
_TYPED_MARKS = Phrase("In a clue, x is right, o belongs elsewhere, and - is neither.")
_DIGITS = Plural("{count} digit from {first} to {last}", "{count} digits from {first} to {last}")
_PEGS = Plural("{count} peg from {colors}", "{count} pegs from {colors}")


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


@cached_by_language
def rules_view(rules: Rules) -> RulesView:
    names = palette.worded_names(rules.symbols)
    symbols = [SymbolView(symbol, str(names.get(symbol, ""))) for symbol in rules.symbols]
    noun = palette.noun_for(rules.symbols).one
    task = trn("Break it in {count} guess.", "Break it in {count} guesses.", rules.guesses)
    introduction = f"{composition(rules)} {task}"
    view = RulesView(
        title=rules.worded_title,
        pegs=rules.pegs,
        guesses=rules.guesses,
        symbols=tuple(symbols),
        exact_mark=rules.clue.marks[0],
        partial_mark=rules.clue.marks[1],
        exact_meaning=tr("right {noun}, right place", noun=noun),
        partial_meaning=tr("right {noun}, wrong place", noun=noun),
        longest_clue=_longest_clue(rules),
        introduction=introduction,
        legend=symbols_legend(rules),
    )
    if rules.clues == "places":
        return replace(
            view,
            by_place=True,
            miss_mark=rules.clue.marks[2],
            miss_meaning=trc("what the mark of a miss means", "no match"),
            introduction=f"{introduction} {MARKS_BY_PLACE}",
            legend=f"{_TYPED_MARKS} {view.legend}",
        )
    view = replace(view, keys=rules.clue.keys)
    if rules.clue.no_match:
        meaning = tr("no {noun} is right", noun=noun)
        return replace(view, miss_mark=str(rules.clue.no_match), miss_meaning=meaning)
    return view


def _longest_clue(rules: Rules) -> int:
    counts = [(0, 0), *((exact, rules.pegs - exact) for exact in range(rules.pegs + 1))]
    return max(len(clue_view(rules, clue).text) for clue in counts)


def symbols_legend(rules: Rules) -> str:
    nouns = palette.noun_for(rules.symbols).many
    return tr("{Nouns}: {legend}.", nouns=nouns, legend=palette.legend(rules.symbols))


def composition(rules: Rules) -> str:
    """What a code is made of, in a sentence."""
    pegs = _pegs(rules)
    if rules.repeats:
        return tr("The code has {pegs}, which may repeat.", pegs=pegs)
    if rules.guess_repeats:
        return tr("The code has {pegs}, all different (a guess may repeat them).", pegs=pegs)
    return tr("The code has {pegs}, all different.", pegs=pegs)


def _pegs(rules: Rules) -> Words:
    """Such as "4 pegs from 6 colors and the empty hole"."""
    symbols = rules.symbols.replace(palette.HOLE, "")
    if len(symbols) > 1 and "".join(sorted(symbols)) in string.digits:
        pegs = _DIGITS.of(rules.pegs, first=min(symbols), last=max(symbols))
    else:
        pegs = _PEGS.of(rules.pegs, colors=palette.noun_for(symbols).counted.of(len(symbols)))
    if palette.HOLE in rules.symbols:
        return Phrase("{pegs} and the empty hole", pegs=pegs)
    return pegs


def clue_view(rules: Rules, feedback: tuple[int, int]) -> ClueView:
    return _clue_view(current_language(), rules, feedback)


@lru_cache(maxsize=1024, typed=True)  # A clue by place equals the plain pair of its counts.
def _clue_view(language: Language, rules: Rules, feedback: tuple[int, int]) -> ClueView:
    exact, partial = feedback
    clue = feedback if isinstance(feedback, Feedback) else Feedback(exact, partial)
    lines = rules.describe(clue).splitlines()
    spoken = ""
    if clue.marks is not None:
        spoken = ", ".join(str(clues.SPOKEN_MARKS[mark]) for mark in clue.marks)
    elif rules.clue is clues.GRID:
        spoken = clues.COUNTS.write(clue, rules.pegs)[0]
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


@cached_by_language  # Most boards are as they were in the last view.
def _row_views(rules: Rules, rows: tuple[Row, ...], notes: tuple[str, ...]) -> tuple[RowView, ...]:
    views = []
    for index, row in enumerate(rows):
        clue = None if row.missed else clue_view(rules, row.feedback)
        note = notes[index] if index < len(notes) else ""
        views.append(RowView(row.code, clue, note))
    return tuple(views)

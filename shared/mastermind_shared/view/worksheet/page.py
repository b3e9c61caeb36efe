"""A worksheet of puzzles, as one HTML file for printing. Nothing on it depends on color."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK
from mastermind_shared.language import Phrase, current_language, tr, trc
from mastermind_shared.puzzle.model import LEVEL_WORDS, Puzzle, is_lock
from mastermind_shared.view import puzzles as wording
from mastermind_shared.view.rules import ClueView, RowView, rules_view, symbols_legend

MOST_PEGS_IN_TWO_COLUMNS = 6
_KINDS_OF_MARK = {EXACT_MARK: "exact", PARTIAL_MARK: "partial", MISS_MARK: "missed"}
_MARK_LABELS = {
    "exact": Phrase("exact match", "a mark, for a screen reader"),
    "partial": Phrase("partial match", "a mark, for a screen reader"),
    "missed": Phrase("missed match", "a mark, for a screen reader"),
}


def worksheet(puzzles: Sequence[Puzzle]) -> str:
    """The file for some puzzles of one board and level."""
    return printable_file(_title(puzzles[0]), worksheet_body(puzzles))


def printable_file(title: str, body: Sequence[str]) -> str:
    """`title` and the lines of `body` are HTML."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    lines = [
        "<!doctype html>",
        f'<html lang="{current_language().code}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title>",
        f"<style>\n{style}</style>",
        *body,
        "</html>",
        "",
    ]
    return "\n".join(lines)


def worksheet_body(puzzles: Sequence[Puzzle]) -> list[str]:
    """Its lines of HTML: the puzzles, and the answer key after them."""
    rules = puzzles[0].rules
    name = _text(tr("Name:"))
    lines = [
        f'<header><h1>{_title(puzzles[0])}</h1><span class="name">{name}</span></header>',
        f"<p>{escape(wording.task(rules))} {escape(symbols_legend(rules))}</p>",
        *([] if is_lock(rules) else [marks_legend(rules)]),
        '<main class="wide">' if rules.pegs > MOST_PEGS_IN_TWO_COLUMNS else "<main>",
    ]
    for number, puzzle in enumerate(puzzles, start=1):
        heading = _text(tr("Puzzle {number}", number=number))
        lines += [f"<section><h2>{heading}</h2>", *puzzle_table(puzzle), "</section>"]
    return [*lines, "</main>", *_answer_key(puzzles)]


def _title(puzzle: Puzzle) -> str:
    level = LEVEL_WORDS[puzzle.level]
    if is_lock(puzzle.rules):
        return _text(tr("Lock puzzles: {level}", level=level))
    return _text(tr("Mastermind puzzles: {level}", level=level))


def marks_legend(rules: Rules) -> str:
    view = rules_view(rules)
    exact, partial = _text(view.exact_meaning), _text(view.partial_meaning)
    matches = f"{_mark('exact')} {exact} &emsp; {_mark('partial')} {partial}"
    if rules.clues == "places":
        neither = _text(trc("what a dash means: not the right place, nor another", "neither"))
        order = _text(tr("Marks are in the pegs' order."))
        return f"<p>{matches} &emsp; {_mark('missed')} {neither}. {order}</p>"
    return f"<p>{matches}. {_text(tr('The marks do not say which pegs.'))}</p>"


def puzzle_table(puzzle: Puzzle) -> list[str]:
    blanks, label = _pegs(" " * puzzle.rules.pegs), _text(tr("Your answer"))
    answer = f'<tr class="answer"><th></th>{blanks}<td>{label}</td></tr>'
    return ["<table>", *scored_rows(puzzle.rules, wording.puzzle_rows(puzzle)), answer, "</table>"]


def scored_rows(rules: Rules, rows: Sequence[RowView]) -> list[str]:
    lines = []
    for number, each in enumerate(rows, start=1):
        assert each.code is not None and each.clue is not None  # A sheet hides nothing.
        lines.append(row(str(number), each.code, _clue(rules, each.clue)))
    return lines


def row(label: str, code: str, beside: str) -> str:
    return f"<tr><th>{label}</th>{_pegs(code)}<td>{beside}</td></tr>"


def _pegs(code: str) -> str:
    pegs = "".join(f'<span class="peg">{symbol}</span>' for symbol in code)
    return f'<td class="pegs">{pegs}</td>'


def _clue(rules: Rules, clue: ClueView) -> str:
    if is_lock(rules):
        return escape(clue.text)
    if clue.places:
        return "".join(_mark(_KINDS_OF_MARK[mark]) for mark in clue.places)
    marks = [_mark("exact")] * clue.exact + [_mark("partial")] * clue.partial
    return "".join(marks) or _text(trc("a clue with no marks", "none right"))


def _mark(kind: str) -> str:
    label = escape(str(_MARK_LABELS[kind]))
    return f'<span class="mark {kind}" role="img" aria-label="{label}"></span>'


def _answer_key(puzzles: Sequence[Puzzle]) -> list[str]:
    first = puzzles[0]
    how_to_play = tr(
        "Board: {rules}. Level: {level}. "
        "To play one of these on a screen, run {command} with this board and level, and its seed.",
        rules=_text(first.rules.worded_title),
        level=LEVEL_WORDS[first.level],
        command="<code>mastermind puzzle</code>",
    )
    lines = [
        f'<footer class="key"><h1>{_text(tr("Answer key"))}</h1>',
        f"<p>{how_to_play}</p>",
        '<ol class="answers">',
        *(f"<li><b>{puzzle.code}</b></li>" for puzzle in puzzles),
        "</ol>",
    ]
    for number, puzzle in enumerate(puzzles, start=1):
        why = tr("Why puzzle {number} is {code}", number=number, code=f"<b>{puzzle.code}</b>")
        seed = tr("Seed: {seed}", seed=f"<code>{escape(puzzle.seed)}</code>")
        lines += [
            f"<article><h2>{why}",
            f"<small>{seed}</small></h2>",
            *solution_list(puzzle),
            "</article>",
        ]
    return [*lines, "</footer>"]


def solution_list(puzzle: Puzzle) -> list[str]:
    return ["<ol>", *map(_step, wording.solution_lines(puzzle)), "</ol>"]


def _step(lines: Sequence[str]) -> str:
    return f"<li>{'<br>'.join(map(escape, lines))}</li>"


def _text(words: str) -> str:
    return escape(words, quote=False)

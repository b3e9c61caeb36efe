"""A worksheet of puzzles, as one HTML file for printing. Nothing on it depends on color."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK
from mastermind_shared.puzzle.model import Puzzle, is_lock
from mastermind_shared.view import puzzles as wording
from mastermind_shared.view.rules import ClueView, rules_view, symbols_legend

_MOST_PEGS_IN_TWO_COLUMNS = 6
_KINDS_OF_MARK = {EXACT_MARK: "exact", PARTIAL_MARK: "partial", MISS_MARK: "missed"}


def worksheet(puzzles: Sequence[Puzzle]) -> str:
    """The file for some puzzles of one board and level."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    lines = [
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{_title(puzzles[0])}</title>",
        f"<style>\n{style}</style>",
        *worksheet_body(puzzles),
        "</html>",
        "",
    ]
    return "\n".join(lines)


def worksheet_body(puzzles: Sequence[Puzzle]) -> list[str]:
    """Its lines of HTML: the puzzles, and the answer key after them."""
    rules = puzzles[0].rules
    lines = [
        f'<header><h1>{_title(puzzles[0])}</h1><span class="name">Name:</span></header>',
        *_instructions(rules),
        '<main class="wide">' if rules.pegs > _MOST_PEGS_IN_TWO_COLUMNS else "<main>",
    ]
    for number, puzzle in enumerate(puzzles, start=1):
        lines += _puzzle(number, puzzle)
    return [*lines, "</main>", *_answer_key(puzzles)]


def _title(puzzle: Puzzle) -> str:
    return escape(f"{wording.name(puzzle.rules)}s: {puzzle.level}")


def _instructions(rules: Rules) -> list[str]:
    view = rules_view(rules)
    lines = [f"<p>{escape(wording.task(rules))} {escape(symbols_legend(rules))}</p>"]
    matches = (
        f"{_mark('exact')} {view.exact_meaning} &emsp; {_mark('partial')} {view.partial_meaning}"
    )
    if rules.clues == "places":
        lines.append(
            f"<p>{matches} &emsp; {_mark('missed')} neither. Marks are in the pegs' order.</p>"
        )
    elif not is_lock(rules):
        lines.append(f"<p>{matches}. The marks do not say which pegs.</p>")
    return lines


def _puzzle(number: int, puzzle: Puzzle) -> list[str]:
    lines = [f"<section><h2>Puzzle {number}</h2><table>"]
    for row_number, row in enumerate(wording.puzzle_rows(puzzle), start=1):
        assert row.code is not None and row.clue is not None  # A puzzle hides nothing.
        clue = _clue(puzzle.rules, row.clue)
        lines.append(f"<tr><th>{row_number}</th>{_pegs(row.code)}<td>{clue}</td></tr>")
    blanks = _pegs(" " * puzzle.rules.pegs)
    lines.append(f'<tr class="answer"><th></th>{blanks}<td>Your answer</td></tr>')
    return [*lines, "</table></section>"]


def _pegs(code: str) -> str:
    pegs = "".join(f'<span class="peg">{symbol}</span>' for symbol in code)
    return f'<td class="pegs">{pegs}</td>'


def _clue(rules: Rules, clue: ClueView) -> str:
    if is_lock(rules):
        return escape(clue.text)
    if clue.places:
        return "".join(_mark(_KINDS_OF_MARK[mark]) for mark in clue.places)
    marks = [_mark("exact")] * clue.exact + [_mark("partial")] * clue.partial
    return "".join(marks) or "none right"


def _mark(kind: str) -> str:
    return f'<span class="mark {kind}" role="img" aria-label="{kind} match"></span>'


def _answer_key(puzzles: Sequence[Puzzle]) -> list[str]:
    first = puzzles[0]
    lines = [
        '<footer class="key"><h1>Answer key</h1>',
        f"<p>Board: {escape(first.rules.title)}. Level: {first.level}. To play one of these on a "
        "screen, run <code>mastermind puzzle</code> with this board and level, and its seed.</p>",
        '<ol class="answers">',
        *(f"<li><b>{puzzle.code}</b></li>" for puzzle in puzzles),
        "</ol>",
    ]
    for number, puzzle in enumerate(puzzles, start=1):
        lines += [
            f"<article><h2>Why puzzle {number} is <b>{puzzle.code}</b>",
            f"<small>Seed: <code>{escape(puzzle.seed)}</code></small></h2>",
            "<ol>",
            *(_step(step) for step in wording.solution_lines(puzzle)),
            "</ol></article>",
        ]
    return [*lines, "</footer>"]


def _step(lines: Sequence[str]) -> str:
    return f"<li>{'<br>'.join(map(escape, lines))}</li>"

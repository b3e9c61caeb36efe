"""What a club prints: its members' cards, and homework for someone with no device."""

from collections.abc import Sequence
from html import escape
from string import ascii_lowercase

from mastermind_shared.activities.lessons import guided_game
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.exercise import RULES, Exercise
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.activities.tapping import for_tapping
from mastermind_shared.clubs.club import Club
from mastermind_shared.clubs.homework import Homework, Work
from mastermind_shared.clubs.replies import MemberCard
from mastermind_shared.clubs.words import due_on, task_title, title_of
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.secret_codes import random_secret
from mastermind_shared.language import tr
from mastermind_shared.protocol.cards import IN_A_LINK
from mastermind_shared.view import puzzles
from mastermind_shared.view.rules import composition, symbols_legend
from mastermind_shared.view.worksheet import page

_QUIET_ZONE = 4


def cards_sheet(club: Club, cards: Sequence[MemberCard], home_page: str | None) -> list[str]:
    """Its lines of HTML."""
    advice = tr(
        'Open the game, tap "{button}", and type the code. Keep it secret.',
        button=tr("I have a card"),
    )
    if home_page:
        scan = tr("Scan this card. If that does not work, ask for the game's address.")
        advice = f"{scan} {advice}"
    lines = ['<main class="cards">']
    for each in cards:
        lines += [
            f"<section>{_qr_code(f'{home_page}{IN_A_LINK}{each.card}') if home_page else ''}",
            f'<div><h2 dir="auto">{escape(each.shown_as)}</h2>',
            f'<p dir="auto">{escape(club.name)}</p>',
            f"<p>{escape(advice)}</p></div>",
            f"<code>{each.card}</code></section>",
        ]
    return [*lines, "</main>"]


def _qr_code(link: str) -> str:
    import segno

    # Paper gets smudged and folded, so this has more to spare than a screen's code.
    code = segno.make_qr(link, error="M")
    svg: str = code.svg_inline(border=_QUIET_ZONE, omitsize=True, svgclass=None, lineclass=None)
    return svg


def homework_sheet(club: Club, homework: Homework) -> list[str]:
    """Its lines of HTML: the tasks, and the answers on a page of their own."""
    boards = [_rules_of(each.start) for each in homework.tasks]
    legends = {page.marks_legend(rules) for rules in boards}
    tasks, answers = [], []
    for number, each in enumerate(homework.tasks, start=1):
        parts = _parts(each.start)
        legend = [] if len(legends) == 1 else [page.marks_legend(_rules_of(each.start))]
        for letter, (question, answer) in zip(ascii_lowercase, parts, strict=False):
            label = f"{number}{letter}" if len(parts) > 1 else str(number)
            title = escape(f"{label}. {task_title(each.task)}")
            tasks += [f"<section><h2>{title}</h2>", *legend, *question, "</section>"]
            answers += [f"<article><h2>{title}</h2>", *answer, "</article>"]
    is_wide = any(rules.pegs > page.MOST_PEGS_IN_TWO_COLUMNS for rules in boards)
    name, answer_key = escape(tr("Name:")), escape(tr("Answers, for a grown-up"))
    return [
        f'<header><h1 dir="auto">{escape(title_of(homework))}</h1>',
        f'<span class="name">{name}</span></header>',
        f"<p><bdi>{escape(club.name)}</bdi>. {escape(due_on(homework.due))}</p>",
        *(legends if len(legends) == 1 else ()),
        '<main class="wide">' if is_wide else "<main>",
        *tasks,
        f'</main><footer class="key"><h1>{answer_key}</h1>',
        *answers,
        "</footer>",
    ]


def _rules_of(work: Work) -> Rules:
    return RULES if isinstance(work, OneLesson) else work.rules


def _parts(work: Work) -> list[tuple[list[str], list[str]]]:
    """The lines of each question, with those of its answer."""
    if isinstance(work, OnePuzzle):
        puzzle = work.puzzle()
        question = [
            *_paragraphs(_described(puzzles.task(puzzle.rules), puzzle.rules)),
            *page.puzzle_table(puzzle),
        ]
        code = tr("The code is {code}.", code=puzzle.code)
        return [(question, [*_paragraphs(code), *page.solution_list(puzzle)])]
    if not isinstance(work, OneLesson):
        return [_game(work.rules, work.secret)]
    parts = []
    for exercise in LESSONS[work.lesson - 1].exercises:
        if isinstance(exercise, Exercise):
            parts.append(_exercise(exercise))
        else:
            parts.append(_game(guided_game.RULES, random_secret(guided_game.RULES, round=1)))
    return parts


def _exercise(exercise: Exercise) -> tuple[list[str], list[str]]:
    board = exercise.view("", Attempt(seed="")).board
    assert board is not None
    rows = page.scored_rows(RULES, board.rows)
    if board.secret and board.pending:
        rows = [
            page.row("", board.secret, escape(tr("The code"))),
            page.row("", board.pending, escape(tr("The guess"))),
        ]
    question = [
        *_paragraphs(*(for_tapping(remark.text) for remark in board.remarks)),
        *_paragraphs(symbols_legend(RULES)),
        f"<table>{''.join(rows)}</table>",
        *_paragraphs(exercise.question),
        f'<p class="name">{escape(tr("Your answer:"))}</p>',
    ]
    return question, _paragraphs(exercise.question, *(each.text for each in exercise.solution()))


def _game(rules: Rules, secret: Code) -> tuple[list[str], list[str]]:
    how = tr("Write a guess, and ask a grown-up to write its clue beside it.")
    task, clue = f"{composition(rules)} {how}", escape(tr("Clue: __________"))
    blanks = [page.row(str(turn), " " * rules.pegs, clue) for turn in range(1, rules.guesses + 1)]
    question = [*_paragraphs(_described(task, rules)), f"<table>{''.join(blanks)}</table>"]
    advice = tr("The code is {code}. Keep it hidden, and give each guess its marks.", code=secret)
    return question, [*_paragraphs(advice), page.marks_legend(rules)]


def _described(task: str, rules: Rules) -> str:
    return f"{task} {symbols_legend(rules)}"


def _paragraphs(*texts: str) -> list[str]:
    return [f"<p>{escape(text)}</p>" for text in texts]

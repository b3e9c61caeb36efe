"""A challenge's tasks: the activity that each is, and how everyone's attempts at one compare."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.secret_codes import random_secret
from mastermind_shared.language import Plural, tr
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.puzzle.making import make_puzzle, random_seed
from mastermind_shared.view.challenges.model import TaskResults
from mastermind_shared.view.kept.model import KeptBoard, KeptRound, StandingRow, Standings
from mastermind_shared.view.rules import row_views, rules_view

TaskPlay: TypeAlias = Breaking | OnePuzzle

_GUESSES = Plural("{count} guess", "{count} guesses")
_TRIES = Plural("{count} try", "{count} tries")
_HINTS = Plural("{count} hint", "{count} hints")


class Contender(NamedTuple):
    name: str
    play: TaskPlay


def set_task(task: CodeTask | PuzzleTask) -> tuple[CodeTask | PuzzleTask, TaskPlay]:
    """The task with nothing left to chance, and how every attempt at it begins. It may search."""
    rules = task.rules.rules()
    task = replace(task, rules=RuleSheet.of(rules))
    if isinstance(task, PuzzleTask):
        task = replace(task, seed=task.seed or random_seed())
        return task, OnePuzzle.of(make_puzzle(rules, task.level, task.seed))
    code = rules.parse_secret(task.code) if task.code else random_secret(rules, round=1)
    return replace(task, code=code), Breaking(game=Game(rules, hard=task.hard), secret=code)


def status_of(play: TaskPlay) -> str:
    """How an attempt stands, in a few words."""
    tried, hinted = _counts(play)
    tries, hints = (_GUESSES if isinstance(play, Breaking) else _TRIES).of(tried), _HINTS.of(hinted)
    if play.solved and hinted:
        return tr("Solved in {tries}, with {hints}", tries=tries, hints=hints)
    if play.solved:
        return tr("Solved in {tries}", tries=tries)
    if play.is_finished and not tried:
        return tr("Given up")
    if play.is_finished and hinted:
        return tr("Not solved, after {tries}, with {hints}", tries=tries, hints=hints)
    if play.is_finished:
        return tr("Not solved, after {tries}", tries=tries)
    if hinted:
        return tr("Not finished: {tries} so far, with {hints}", tries=tries, hints=hints)
    return tr("Not finished: {tries} so far", tries=tries) if tried else tr("Not started")


def results_of(
    number: int, title: str, start: TaskPlay, contenders: Sequence[Contender]
) -> TaskResults:
    """The best first. Friends play whenever they like, so time does not count."""
    ranked = sorted(contenders, key=lambda contender: _merit(contender.play))
    merits = [_merit(contender.play) for contender in ranked]
    rows = [
        StandingRow(merits.index(merit) + 1 if play.solved else 0, name, (status_of(play),))
        for merit, (name, play) in zip(merits, ranked, strict=True)
    ]
    caption = tr("The fewest guesses win.")
    puzzle = None
    if isinstance(start, OnePuzzle):
        caption = tr("The fewest tries win, and then the fewest hints.")
        puzzle = _board(
            tr("The puzzle"), tr("Only one code fits these rows."), start, start.latest[0].guesses
        )
    round = KeptRound(
        number=number,
        title=title,
        rules=rules_view(start.rules),
        code=start.secret,
        boards=tuple(_board(name, status_of(play), play, _tried(play)) for name, play in ranked),
    )
    standings = Standings(headings=(tr("Result"),), rows=tuple(rows), caption=caption)
    return TaskResults(standings, round, puzzle)


def _tried(play: TaskPlay) -> tuple[Code, ...]:
    return play.guesses if isinstance(play, Breaking) else play.answers


def _counts(play: TaskPlay) -> tuple[int, int]:
    """Its guesses or answers, and its hints."""
    return len(_tried(play)), len(play.hints) if isinstance(play, Breaking) else play.hints


def _merit(play: TaskPlay) -> tuple[int, ...]:
    """Less comes first: who has solved it, who has finished, and then who has come furthest."""
    if play.solved:
        return (0, *_counts(play))
    return (1 if play.is_finished else 2, -len(_tried(play)))


def _board(name: str, status: str, play: TaskPlay, codes: Sequence[Code]) -> KeptBoard:
    rows = [Row.of(code, play.rules.score(play.secret, code)) for code in codes]
    return KeptBoard(
        name=name,
        rows=row_views(play.rules, rows),
        solved=play.solved,
        status=status,
        accuracy="",
        review=None,
    )

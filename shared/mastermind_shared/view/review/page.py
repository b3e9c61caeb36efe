"""The page that reviews a game."""

import math

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.deduction.grading import grade_from
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import tr, trc
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import Count
from mastermind_shared.solver.verdicts import GuessVerdict
from mastermind_shared.view.prose import Narrowing, Page, PageLine, PegLine, Remark, Split, TryAgain
from mastermind_shared.view.review import decimals, splits, words
from mastermind_shared.view.rules import clue_view

_INDENT = "    "


def review_page(title: str, board: PlayedBoard, comments: list[Comment]) -> Page:
    """The review in words, with the decimals and every step as its details."""
    comment_on = {comment.graded.turn: comment for comment in comments}
    lines: list[PageLine] = []
    details: list[PageLine] = []
    for turn in range(1, len(board.rows) + 1):
        if turn not in comment_on:
            missed = f"{turn:2}. {tr('out of time')}"
            lines.append(missed)
            details.append(missed)
            continue
        step = comment_on[turn].graded.step
        narrowing = _narrowing(board.rules, step)
        lines.append(narrowing)
        lines += map(_indented, words.on_choice(board, comment_on[turn]))
        is_first_picture = not any(isinstance(line, Split) for line in lines)
        lines += _picture(board, comment_on[turn], is_first_picture)
        if comment_on[turn].graded.slip is not None:
            lines.append(TryAgain(turn))
        lines += map(_indented, words.on_clue(board.rules, comment_on[turn]))
        details += [narrowing, Remark(_INDENT + decimals.verdict(step))]
        if step.feedback.exact < board.rules.pegs:
            details += map(_indented, words.steps_after(board.rules, comment_on[turn]))

    graded = grade_from(board, tuple(comment.graded for comment in comments))
    review = graded.review
    lines += ["", *words.on_game(board, graded)]
    details += [
        "",
        Remark(decimals.summary(review), "strong"),
        Remark(tr("The bars show the codes left, on a logarithmic scale."), "muted"),
    ]
    if not review.exact:
        title = tr("{title} (an estimate)", title=title)
    return Page(title, lines, details=details)


def _indented(remark: Remark) -> Remark:
    return Remark(_INDENT + remark.text, remark.tone)


def _picture(board: PlayedBoard, comment: Comment, is_first: bool) -> list[PageLine]:
    """Why the best guess was better, if the groups show it. The first says how to read them."""
    if comment.splits is None:
        return []
    comparison = splits.comparison(board.game, comment.graded, comment.splits)
    if comparison is None:
        return []
    played, better, sentence = comparison
    how_to_read = [_indented(splits.how_to_read())] if is_first else []
    return [*how_to_read, played, better, _indented(sentence)]


def _narrowing(rules: Rules, step: GuessVerdict) -> Narrowing:
    def bar_length(count: Count) -> float:
        """Both are doubled, so that the last code still has a bar."""
        return math.log(2 * count.number, 2 * rules.size)

    longest_count = Count(rules.size, exact=False)
    return Narrowing(
        row=PegLine(f"{step.turn:2}.", step.guess, clue_view(rules, step.feedback)),
        before=bar_length(step.before),
        after=bar_length(step.after),
        text=_from_to(step.before, step.after),
        longest_text=len(_from_to(longest_count, longest_count)),
    )


def _from_to(before: Count, after: Count) -> str:
    return trc(
        "codes left before and after a guess", "{before} to {after}", before=before, after=after
    )

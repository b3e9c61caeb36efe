"""The page draws marks by place as a tick, arrows and a dash, so no sentence may say x or o."""

import random
import re

import msgspec
import pytest

from mastermind_shared.activities.by_hand.assist import Assist
from mastermind_shared.activities.by_hand.maker import CodeInYourHead
from mastermind_shared.activities.picture import activity_reply, tapped_remarks
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.activities.retry import Retry
from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.presets import PRESETS
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.hints import check_tip, next_tip
from mastermind_shared.view.prose import Page, Remark
from mastermind_shared.view.review.page import review_page
from tests.support.reviews import played_board

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.parametrize("preset", sorted(set(PRESETS) - {"super"})),
]

NOTATION = re.compile(r"(?<![\w-])(?=-*[xo])[xo-]+(?![\w-])")
NEVER_SHOWN_AS_WORDS = {"clue", "taps", "legend", "exact_mark", "partial_mark"}


def sentences_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in NEVER_SHOWN_AS_WORDS]
    if isinstance(value, list | tuple):
        return [sentence for each in value for sentence in sentences_in(each)]
    return [value] if isinstance(value, str) else []


def assert_in_words(*shown):
    sentences = sentences_in(msgspec.to_builtins(shown))
    assert sentences and not [each for each in sentences if NOTATION.search(each)]


def any_code(rules, chance):
    return "".join(chance.sample(rules.symbols, rules.pegs))


def tap_about(activity, rules, chance):
    for _ in range(60):
        question, text, action = activity_reply(activity.view()).question, "", ""
        if question is not None:
            text = " ".join(chance.choice(row.taps).text for row in question.taps)
            text = {"code": any_code(rules, chance), "yes_or_no": "y"}.get(question.kind, text)
            action = chance.choice(["", "", *(each.word for each in question.actions)])
        try:
            activity, replies = activity.step("" if action else text, action)
        except InvalidInput as refusal:
            replies = [Remark(str(refusal))]
        if activity.is_over:
            return
        said = tapped_remarks([each for each in replies if isinstance(each, Remark)])
        pages = [each for each in replies if isinstance(each, Page)]
        assert_in_words(activity_reply(activity.view()), said, pages)


def test_puzzles_and_boards_scored_by_hand(preset):
    rules, chance = Rules.preset(preset, clues="places"), random.Random(preset)
    tap_about(Puzzles(rules=rules, level="easy", seed="a"), rules, chance)
    for kind in (Assist, CodeInYourHead):
        tap_about(kind(game=Game(rules, hard=True), is_tapped=True, level="easy"), rules, chance)


def test_hints_refusals_reviews_and_second_tries(preset):
    rules, chance = Rules.preset(preset, clues="places"), random.Random(preset)
    secret, *guesses = (any_code(rules, chance) for _ in range(4))
    history = []
    for guess in dict.fromkeys(each for each in guesses if each != secret):
        history.append((guess, rules.score(secret, guess)))
        board, other = played_board(rules, history), any_code(rules, chance)
        hint = next_tip(board, (), names_a_guess=True)
        assert_in_words(hint, check_tip(board, other), broken_row(rules, other, history))
    assert_in_words(review_page("Review", board, list(comments_on(board))))
    tap_about(Retry.before(board, len(history)), rules, chance)

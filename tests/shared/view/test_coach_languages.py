"""The coach speaks each viewer's language, in sentences that a catalog alone can make agree."""

import asyncio
import gettext
import random
import re

import pytest

from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.deduction.engine import facts_of
from mastermind_shared.deduction.steps import Has, numbered, reasoning_through
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Language, speaking
from mastermind_shared.puzzle.making import make_puzzle
from mastermind_shared.solver import Count
from mastermind_shared.view import puzzles
from mastermind_shared.view.analyst import Analyst
from mastermind_shared.view.codes_left import codes_left
from mastermind_shared.view.fact_grid import fact_grid
from mastermind_shared.view.hints import best_guess_tip, check_tip, next_tip, with_count
from mastermind_shared.view.reasons import hint_passages, terms_of
from mastermind_shared.view.reasons.statements import clauses
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.worksheet.page import worksheet
from tests.support.made_up import english_in
from tests.support.reviews import played_board
from tests.support.steps import BOARDS

SMALL = Rules(pegs=3, colors=4)


class Catalog(gettext.NullTranslations):
    def __init__(self, messages):
        self.messages = messages

    def pgettext(self, context, message):
        return self.messages.get((context, message)) or self.messages.get(message, message)

    def ngettext(self, one, many, count):
        return self.pgettext("", one if count == 1 else many)


def any_code(rules, chance):
    pick = chance.choices if rules.repeats else chance.sample
    return "".join(pick(rules.symbols, k=rules.pegs))


def history_of(rules, secret, guesses):
    return [(guess, rules.score(secret, guess)) for guess in guesses]


def test_no_reason_has_english_or_a_parameter_left_in_it(made_up):
    chance, said = random.Random(1), []
    with speaking(made_up):
        for rules in BOARDS * 5:
            secret, *guesses = (any_code(rules, chance) for _ in range(4))
            steps = reasoning_through(rules, numbered(history_of(rules, secret, guesses))).steps
            said += [text for step in steps for text, _ in hint_passages(terms_of(rules), [step])]
    assert said and not [text for text in said if english_in(text) or "{" in text]


def test_hints_and_facts_that_were_worked_out_in_english_are_worded_again(made_up):
    board = played_board(SMALL, history_of(SMALL, "RYB", ["GGR", "YYG"]))

    def help_given():
        tips = [next_tip(board, (), names_a_guess=True), best_guess_tip(board)]
        tips += [with_count(board, check_tip(board, code)) for code in ("RYB", "GGG")]
        grid = fact_grid(SMALL, facts_of(SMALL, board.history))
        return [*(tip.text for tip in tips), *grid.sentences]

    assert all(map(english_in, help_given()))
    with speaking(made_up):
        assert not english_in(" ".join(help_given()))


async def test_an_analyst_that_two_viewers_share_gives_each_their_own_words(made_up):
    analyst = Analyst(asyncio.to_thread, on_progress=lambda: None, on_fault=pytest.fail)

    def asked_by_both():
        with speaking(made_up):
            other = analyst.ask_for_words(codes_left, Count(2))
        return other, analyst.ask_for_words(codes_left, Count(2))

    assert asked_by_both() == (None, None)
    await analyst.catch_up()
    other, english = asked_by_both()
    assert english == "2 codes fit the clues." and not english_in(other)


def test_a_review_has_no_english(made_up):
    board = played_board(SMALL, history_of(SMALL, "RYB", ["GGG", "GGG", "RRG", "YRB", "RYB"]))
    with speaking(made_up):
        page = review_page("", board, list(comments_on(board)))
    lines = [line for line in (*page.lines, *page.details) if hasattr(line, "text")]
    assert lines and not english_in(" ".join(line.text for line in lines))


@pytest.mark.parametrize("rules", [SMALL, Rules.preset("bagels")])
def test_a_worksheet_is_translated_and_says_in_which_language(made_up, rules):
    puzzle = make_puzzle(rules, "easy", "1")
    with speaking(made_up):
        sheet, hints = worksheet([puzzle]), puzzles.explanation(puzzle)
    assert '<html lang="xx">' in sheet
    read = re.sub(r"(?s)<style>.*</style>|<code>.*?</code>|<[^>]*>|&\w+;", " ", sheet)
    labels = re.findall(r'aria-label="(.*?)"', sheet)
    assert not english_in(" ".join([read, *labels, *(each.text for each in hints)]))


def test_a_translation_can_choose_the_word_order_and_case_of_every_clause():
    german = {
        "red": "Rot|adj=rote",
        "blue": "Blau|adj=blaue",
        ("a peg of a color, as in: one red", "{color}"): "{color}|acc=einen {color:adj}n Stift",
        "one {thing}": "{thing:acc}",
        "exactly {n_pegs}": "genau {n_pegs}",
        "there is no {symbols}": "es gibt kein {symbols}|last=es kein {symbols} gibt",
        "the code has {amounts}": "der Code hat {amounts}|last=der Code {amounts} hat",
        "{first}, and {last}": "{first} und {last}",
    }
    claims = [Has("B", holds=False), Has("R"), Has("R", 2, holds=False)]
    conclusion = clauses(terms_of(SMALL), claims)
    with speaking(Language("de", Catalog(german))):
        said = conclusion.in_form("last")
    assert said == "es kein Blau gibt und der Code genau einen roten Stift hat"

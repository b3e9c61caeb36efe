"""A review's picture of two guesses is right, and its sentence is true of the picture."""

import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_client.terminal.line.plain import plain
from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.secret_codes import every_secret
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.prose import Narrowing, Split, TryAgain
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.review.splits import how_to_read
from tests.support.reviews import read_transcript

SMALL = Rules(pegs=3, colors=5)
GAMES = [
    Game(SMALL),
    Game(SMALL, evasive=True),
    Game(Rules(pegs=3, colors=5, guesses=4)),
    Game(Rules(pegs=3, colors=5, clues="places")),
    Game(Rules(pegs=3, colors=5, repeats=False)),
]


def lines_of(game, secret, *guesses):
    rows = tuple(Row.of(guess, game.rules.score(secret, guess)) for guess in guesses)
    board = PlayedBoard(game, rows)
    return review_page("Review", board, list(comments_on(board))).lines


def check_sentence(sentence, game, codes, played, better):
    def left_on_average(split):
        return sum(size**2 for size in split.groups) / len(codes)

    if "biggest group is smaller" in sentence:
        numbers = [int(number) for number in re.findall(r"\d+", sentence)]
        assert numbers == [max(better.groups), len(codes), max(played.groups)]
        assert max(better.groups) < max(played.groups)
        assert game.evasive or left_on_average(better) < left_on_average(played)
        return
    assert not game.evasive
    if "groups are the same" in sentence:
        assert played.groups == better.groups
        assert better.row.code in codes and played.row.code not in codes
        return
    assert left_on_average(better) < left_on_average(played)
    assert ("more groups" in sentence) == (len(better.groups) > len(played.groups))


@settings(max_examples=80, deadline=None)
@given(st.sampled_from(GAMES), st.data())
def test_the_groups_and_the_sentence_agree_with_brute_force(game, data):
    rules, codes = game.rules, every_secret(game.rules)
    secret, *guesses = data.draw(st.lists(st.sampled_from(codes), min_size=2, max_size=5))
    if secret in guesses:
        guesses = guesses[: guesses.index(secret) + 1]
    lines = lines_of(game, secret, *guesses)
    left = codes
    for index, line in enumerate(lines):
        if isinstance(line, Narrowing):
            codes, guess = left, line.row.code
            clue = rules.score(secret, guess)
            left = [code for code in codes if rules.score(code, guess) == clue]
        if isinstance(line, Split):
            clues = Counter(rules.score(code, line.row.code) for code in codes)
            assert list(line.groups) == sorted(clues.values(), reverse=True)
        if isinstance(line, Split) and line.row.label == "Played":
            assert line.row.code == guess
            check_sentence(lines[index + 2].text, game, codes, line, lines[index + 1])

    text = "\n".join(map(plain, lines))
    assert text.count(how_to_read().text) == any(isinstance(line, Split) for line in lines)
    warnings = []
    read_back = read_transcript(text.encode(), rules, warnings.append)
    assert ([guess for guess, _ in read_back], warnings) == (guesses, [])


def test_only_a_mistake_gets_a_picture_and_an_offer_to_try_again():
    lines = lines_of(Game(), "WPWG", "RRYB", "RRYG", "GGPP", "WPWG")
    assert [plain(line).strip() for line in lines if isinstance(line, Split | TryAgain)] == [
        "Played RRYG  3 groups, biggest 38 codes: 38 + 27 + 16",
        "Better GGPW  12 groups, biggest 18 codes: 18 + 10 + 9 + 8 + 8 + 8 + 6 + 5 + 4 + 2 + 2 + 1",
        'Type "retry 2" to try this guess again.',
    ]


def test_a_last_guess_gets_no_picture_since_only_winning_matters():
    lines = lines_of(Game(Rules(guesses=2)), "WPWG", "RRYB", "RRYG")
    assert TryAgain(2) in lines
    assert not any(isinstance(line, Split) and line.row.code == "RRYG" for line in lines)

"""Boards that are scored by hand, played by tapping alone."""

import random
import re

import msgspec
import pytest

from mastermind_shared.activities.by_hand.assist import Assist
from mastermind_shared.activities.by_hand.maker import CodeInYourHead
from mastermind_shared.activities.picture import activity_reply, tapped_remarks
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import MOST_GUESSES, PRESETS, Rules
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import advice
from mastermind_shared.view.prose import Remark
from tests.support import brute_force

SMALL = Rules(pegs=3, colors=4)
BOARDS = [
    *(Rules.preset(name, pegs=3, colors=4) for name in PRESETS),
    *(Rules.preset(name, pegs=3, colors=4, clues="places") for name in PRESETS),
    Rules(pegs=2, symbols="012"),
    Rules(pegs=3, symbols="XO_", clues="places"),
    Rules(pegs=6, colors=2),
]
TYPING = re.compile(r"\b(type|enter)\b", re.IGNORECASE)


def settled(board):
    while board.view().question is None:
        board, _ = board.step()
    return board


def start(kind, rules=SMALL, hard=False, **fields):
    return settled(kind(game=Game(rules, hard=hard), is_tapped=True, **fields))


def shown(board):
    return activity_reply(board.view())


def say(board, *texts):
    for text in texts:
        board = settled(board.step(text)[0])
    return board


def press(board, label):
    (word,) = [each.word for each in shown(board).question.actions if each.label == label]
    return settled(board.step(action=word)[0])


def give_clue(board, secret):
    """Tap what the guess that is asked about earns."""
    rules, entry = board.game.rules, (board.correction or board).entry
    clue, rows = rules.score(secret, entry.guess), shown(board).question.taps
    if clue.marks:
        picks = [
            next(tap.text for tap in row.taps if tap.text == mark)
            for row, mark in zip(rows, clue.marks, strict=True)
        ]
        return say(board, " ".join(picks))
    (row,) = rows
    if row.taps[0].counts:
        return say(board, next(tap.text for tap in row.taps if tap.counts == tuple(clue)))
    count = clue.partial if entry.is_at_second_count else clue.exact
    return say(board, row.taps[count].text)


@pytest.mark.parametrize("kind", [Assist, CodeInYourHead])
@pytest.mark.parametrize("rules", BOARDS, ids=lambda rules: rules.title)
def test_true_clues_lead_to_the_code_and_then_to_a_new_game(kind, rules):
    for number in range(4):
        board, secret = start(kind, rules), seeded_secrets("a")(rules, number)
        while board.stage == "turn":
            board = give_clue(board, secret)
        assert shown(board).board.secret == secret
        assert board.rows == tuple(
            Row.of(row.code, rules.score(secret, row.code)) for row in board.rows
        )
    again = say(board, "")
    assert (again.rows, again.last_rows, again.is_over) == ((), board.rows, False)


def test_just_the_clues_that_can_happen_are_offered():
    rules = Rules(pegs=4, colors=5)
    (row,) = shown(start(Assist, rules)).question.taps
    earned = {tuple(rules.score(code, "RYBG")) for code in brute_force.secrets_of(rules)}
    assert sorted(tap.counts for tap in row.taps) == sorted(earned)
    one_off = say(start(Assist, Rules(pegs=6, colors=2)), "5")
    assert [tap.label for tap in shown(one_off).question.taps[0].taps] == ["0"]


def test_another_guess_can_be_made_looked_away_from_and_taken_back():
    first = say(start(Assist), "1 0")
    own = say(press(first, "Other guess"), "GGG")
    assert shown(press(own, "Review")).board.pending == "GGG"
    assert press(own, "Back") == first
    assert say(own, "0 0").rows[1] == Row.of("GGG", SMALL.score("RRR", "GGG"))


def test_a_row_gets_another_clue_or_another_guess():
    board = say(start(Assist), "1 0")
    fixing = say(press(board, "Fix a row"), "1")
    assert press(fixing, "Back") == board
    assert say(fixing, "0 1").played.history == [(board.rows[0].code, (0, 1))]
    assert say(press(fixing, "Other guess"), "GGB", "2 0").played.history == [("GGB", (2, 0))]


def clashing(rules, guess, *clues):
    board = start(Assist, rules)
    for clue in clues:
        board = say(press(board, "Other guess"), guess, clue)
    return board


def test_clues_that_clash_must_be_put_right_and_the_real_code_does_that():
    board = clashing(SMALL, "RRY", "1 0", "2 0")
    assert [each.label for each in shown(board).question.actions] == ["I know the code"]
    assert press(say(board, "1"), "Back") == board
    mended, said = press(board, "I know the code").step("RRG")
    assert [each.text for each in tapped_remarks(said)] == [
        "Row 1 (RRY) should be 2 black, 0 white. Corrected."
    ]
    assert settled(mended).stage == "turn"


@pytest.mark.thorough
def test_a_clash_that_would_take_minutes_to_prove_is_given_up_on(monkeypatch):
    monkeypatch.setattr(advice, "_HALVES_WITHIN_REACH", 200_000)
    rules = Rules(pegs=10, colors=12)
    board = start(Assist, rules)
    for counts in (("1", "5"), ("2", "4")):
        board = say(press(board, "Other guess"), rules.symbols[:10], *counts)
    assert board.correction.is_forced


def test_a_board_is_played_on_past_its_last_row_but_not_for_ever():
    rows = (Row.of("RRY", SMALL.score("RGG", "RRY")),) * (MOST_GUESSES - 1)
    full = give_clue(say(press(start(Assist, rows=rows), "Other guess"), "RRY"), "RGG")
    assert "The board is full" in shown(full).board.remarks[0].text
    assert say(full, "").rows == ()


@pytest.mark.thorough
@pytest.mark.parametrize("kind", [Assist, CodeInYourHead])
@pytest.mark.parametrize("rules", BOARDS, ids=lambda rules: rules.title)
def test_whatever_is_tapped_there_is_more_to_tap_and_no_word_of_typing(kind, rules):
    chance = random.Random(rules.title)
    board = start(kind, rules, hard=chance.random() < 0.5, level="easy")
    for _ in range(300):
        reply = shown(board)
        question = reply.question
        assert question.taps or question.kind in ("code", "pause")
        words = msgspec.json.encode([reply.board.reminder, question.label, question.help])
        assert not TYPING.search(words.decode().replace('"type":', ""))
        text = " ".join(chance.choice(row.taps).text for row in question.taps)
        if question.kind == "code":
            text = "".join(chance.choices(rules.symbols, k=rules.pegs))
        action = chance.choice(["", "", "", "", *(each.word for each in question.actions)])
        try:
            board, said = board.step("" if action else text, action)
        except InvalidInput as problem:
            assert len(question.taps) != 1  # A single tap is never refused.
            said = [Remark(str(problem))]
        remarks = tapped_remarks([each for each in said if isinstance(each, Remark)])
        assert not any(TYPING.search(each.text) for each in [*remarks, *reply.board.remarks])
        board = settled(board)
        assert not board.is_over


def test_a_question_says_which_guess_it_is_about():
    board = start(Assist)
    assert shown(board).question.label == f"Which clue does {board.entry.guess} get?"
    (instruction,) = shown(board.step(action="other")[0]).board.remarks
    assert instruction.text == "Put in the guess that you played on your real board."

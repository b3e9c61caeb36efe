"""Grades, kinds of mistake, and an accuracy that neither luck nor giving up can raise."""

import asyncio

import pytest
from msgspec.structs import replace

from mastermind_shared.deduction.grading import SLIPS, final_grade, grade_board, grade_of
from mastermind_shared.errors import Contradiction
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.solver import review, suggest
from mastermind_shared.view import analyst
from mastermind_shared.view.review import pacing
from tests.support.reviews import played_board

CLASSIC = Rules()


def marks(secret, *guesses, outcome="resigned", rules=CLASSIC):
    board = played_board(rules, [(guess, rules.score(secret, guess)) for guess in guesses])
    return grade_board(replace(board, outcome="solved" if board.solved else outcome))


def verdict(marks):
    return marks.accuracy, tuple(guess.grade for guess in marks.guesses), marks.slips


@pytest.mark.parametrize(
    ("lost", "grade"),
    [(0, "best"), (0.001, "good"), (0.15, "inaccuracy"), (0.4, "mistake"), (0.75, "blunder")],
)
def test_a_grade_follows_the_guesses_lost(lost, grade):
    assert grade_of(lost) == grade


@pytest.mark.parametrize("secret", ["RRYB", "WPWG"])
def test_best_play_scores_100_however_long_it_takes(secret):
    history = []
    while not history or history[-1][0] != secret:
        guess = suggest(Game(CLASSIC), history)
        history.append((guess, score(secret, guess)))
    guesses = [guess for guess, _ in history]
    assert verdict(marks(secret, *guesses)) == (100, ("best",) * len(history), ())


def test_a_poor_guess_is_no_better_for_winning():
    lucky = marks("RRRR", "RRRR")
    assert verdict(lucky) == (84, ("mistake",), ("weak_opening",))


def test_giving_up_never_beats_playing_on():
    guesses = ["RRYB", "RRYB", "GGPP", "WWWW", "RRRR", "YYYY", "BBBB", "GGGG", "PPPP", "WPWG"]
    accuracies = [marks("WPWG", *guesses[:played]).accuracy for played in range(11)]
    assert accuracies == sorted(accuracies)
    assert marks("WPWG", "RRYB").slips == ("unfinished",)


@pytest.mark.parametrize("outcome", ["ended", "timed_out", "illegal", "removed", None])
def test_only_giving_up_is_charged_for_unused_rows(outcome):
    assert verdict(marks("WPWG", "RRYB", outcome=outcome)) == (100, ("best",), ())
    assert marks("WPWG", "RRYB", outcome="left").accuracy == 6


def test_on_the_last_guess_a_row_that_fits_is_best_and_any_other_a_blunder():
    def last(guess):
        return marks("WPPW", "RRYB", "GGPW", guess, rules=Rules(guesses=3)).guesses[-1]

    assert [last(guess).grade for guess in ("WPPW", "GGGG", "WWPW")] == ["best"] * 3
    assert (last("PWRP").grade, last("PWRP").slip) == ("blunder", "hopeless_guess")


def test_a_game_on_paper_that_went_past_the_limit_had_none():
    guesses = ("RRYB", "GGPW", "PWRP", "WPPW")
    assert marks("WPPW", *guesses, rules=Rules(guesses=3)) == marks("WPPW", *guesses)


@pytest.mark.parametrize(
    ("guesses", "slip"),
    [
        (["RRYB", "RRYB"], "repeated_guess"),
        (["RRYB", "RRYG"], "ruled_out_symbol"),
        (["RRYB", "GGGG"], "weak_guess"),
        (["RYBG", "RYGB"], "weak_guess"),
        (["RRYB", "RRYG", "GGPP", "PPWG"], "ignored_clue"),
        (["RRYB", "PWGW", "WWPG", "GGGG"], "missed_code"),
    ],
)
def test_a_mistake_has_a_kind(guesses, slip):
    assert marks("WPWG", *guesses, "WPWG").slips[-1] == slip
    assert slip in SLIPS


def test_a_wrong_clue_is_noticed_after_the_code_is_known():
    with pytest.raises(Contradiction):
        grade_board(played_board(CLASSIC, [("RRRR", (4, 0)), ("RRYY", (1, 0))]))


def test_a_guess_that_tells_nothing_is_a_blunder_where_the_rest_is_estimated():
    rules = Rules(symbols="RYBGPW_")
    history = [(code, rules.score("R_GB", code)) for code in ("R_G_", "___R", "R_G_", "R_GB")]
    assert grade_board(played_board(rules, history)).guesses[2].grade == "blunder"


async def test_a_long_board_is_reviewed_whole_in_short_jobs_and_searched_once(monkeypatch):
    rules = Rules(pegs=3, colors=3, guesses=40)
    guesses = ["RRY"] * 34 + ["YBB"]
    board = played_board(rules, [(guess, rules.score("YBB", guess)) for guess in guesses])
    monkeypatch.setattr(analyst, "BATCH_SECONDS", 0)
    jobs = []
    comments = await pacing.made_from_comments(board, list, asyncio.to_thread, on_turn=jobs.append)
    assert jobs == [comment.graded.turn for comment in comments] == list(range(1, 36))

    monkeypatch.setattr(review, "judged_steps", None)
    closed = replace(board, outcome="solved")
    assert final_grade(closed).guesses == tuple(comment.graded for comment in comments)


def test_a_board_with_no_guess_has_no_final_marks_even_if_it_was_given_up():
    assert final_grade(replace(played_board(CLASSIC, []), outcome="resigned")) is None

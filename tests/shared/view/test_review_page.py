"""The review says in words what each guess was worth, and keeps the decimals for its details."""

from msgspec.structs import replace

from mastermind_client.terminal.line.plain import plain
from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.view.review.page import review_page
from tests.support.reviews import played_board

SECRET = "WPWG"


def page_of(*guesses, outcome=None, secret=SECRET, limit=10):
    history = [(guess, score(secret, guess)) for guess in guesses]
    board = replace(played_board(Rules(guesses=limit), history), outcome=outcome)
    return review_page("Review", board, list(comments_on(board)))


def said(lines):
    return [plain(line).strip() for line in lines]


def test_a_guess_gets_a_grade_the_reasoning_that_it_missed_and_what_it_settled():
    lines = said(page_of("RRYB", "RRYG", SECRET).lines)
    assert lines[1:3] == ["Best.", "The clue for RRYB showed that there is no red, yellow or blue."]
    assert lines[4:7] == [
        "Mistake. GGPW was stronger.",
        "RRYG could not be the code. Here is how to tell:",
        "- Guess 1 has no marks. None of its colors is right, not even in another place. "
        "So there is no red, yellow or blue. But RRYG has two reds.",
    ]
    assert "The clue for RRYG showed that green is in place 4." in lines


def test_a_guess_that_settled_nothing_gets_only_its_grade():
    lines = said(page_of("RRYB", "GGPW", secret="GRPP").lines)
    assert lines[1] == "Best." and lines[2].startswith("2. GGPW")


def test_a_winning_guess_is_not_told_that_another_was_stronger():
    lines = said(page_of("RYBG", SECRET).lines)
    verdict = "Good. It won, with some luck. On average, YPPW would win sooner."
    assert any(line.startswith(verdict) for line in lines)


def test_a_repeated_guess_is_not_scored_against_itself():
    lines = said(page_of("RRYB", "RRYB").lines)
    assert "It ignores the clue of guess 1. RRYB had been tried, and was not the code." in lines


def test_a_best_probe_is_not_scolded():
    lines = said(page_of("RRYB", "RRYG", "GGPP").lines)
    assert "Best. A probe: after guess 2 it cannot be the code, but it tells the most." in lines
    assert sum("could not be the code" in line for line in lines) == 1


def test_it_ends_with_the_accuracy_and_advice_on_the_worst_guess():
    *_, accuracy, advice = said(page_of("RRYB", "RRYG", "GGPP", "PPWG", SECRET).lines)
    assert accuracy == "Accuracy: 67 out of 100."
    assert advice.endswith("every clue before you play it. Guess 4 broke one.")


def test_a_game_that_goes_on_is_not_marked_as_given_up():
    assert "Accuracy so far: 100 out of 100." in said(page_of("RRYB").lines)
    assert "Accuracy: 6 out of 100." in said(page_of("RRYB", outcome="resigned").lines)


def test_a_board_that_the_owner_ended_is_not_told_to_play_on():
    assert said(page_of("RRYB", outcome="ended").lines)[-2:] == [
        "Accuracy: 100 out of 100.",
        "To do better: nothing! Every guess was a best one.",
    ]


def test_a_recommended_probe_is_called_one_and_probing_is_then_not_blamed():
    board = played_board(Rules(), [("YRPG", (1, 2)), ("BPBP", (1, 0))])
    page = review_page("Review", board, list(comments_on(board)))
    words = " ".join(said(page.lines))
    assert "RRBP was stronger. RRBP cannot be the code, but its clue tells" in words
    assert words.endswith("At guess 2, the probe RRBP would tell you more.")
    assert "ignores" not in words and "could not be the code" not in words
    assert "to the probe RRBP." in " ".join(said(page.details))


def test_a_last_guess_that_could_not_win_is_told_so():
    lines = said(page_of("RRYB", "GGPW", "PWRP", secret="WPPW", limit=3).lines)
    assert "Blunder. It was the last guess, and it could not win. GGGG fit every clue." in lines
    assert lines[-1].endswith("one that fits every clue. Guess 3 could not win.")


def test_the_decimals_and_the_steps_are_only_in_the_details():
    page = page_of("RRYY", SECRET)
    assert said(page.details)[1].startswith("Lost 0.06 to RRYB. Could be right. Luck ")
    assert said(page.details)[2].endswith("So there is no red or yellow.")
    assert not any("0.06" in line for line in said(page.lines))


def test_a_guess_that_repeats_a_placed_digit_is_told_the_clue_that_it_ignored():
    rules = Rules.preset("bagels", clues="places")
    history = [(guess, rules.score("274", guess)) for guess in ("294", "206", "713", "224")]
    board = played_board(rules, history)
    lines = said(review_page("Review", board, list(comments_on(board))).lines)
    assert any(line.startswith("It ignores the clue") and "224" in line for line in lines)

"""Only a first attempt counts, and only once."""

import pytest

from mastermind_shared.activities.training import Training
from mastermind_shared.errors import InvalidInput
from mastermind_shared.training.progress import Progress

START = Progress(seed="a")


def begun(progress=START):
    return Training(progress=progress).step()[0]


def solved(training):
    return training.step(training.latest[0].code)[0]


def told(training):
    return " ".join(remark.text for remark in training.view().board.remarks)


def test_a_solve_after_a_typing_mistake_raises_the_rating():
    training = begun()
    with pytest.raises(InvalidInput):
        training.step("rr?")
    training = solved(training)
    assert training.progress.rating > START.rating
    assert f"Your rating rose from {START.rating} to {training.progress.rating}." in told(training)


@pytest.mark.parametrize("miss", ["hint", "resign", "wrong answer"])
def test_a_miss_counts_at_once_and_nothing_after_it_does(miss):
    training = begun()
    if miss == "wrong answer":
        training, _ = training.step("rrr" if training.latest[0].code != "RRR" else "yyy")
    else:
        training, _ = training.step(action=miss)
    progress = training.progress
    assert (progress.solved, progress.missed) == (0, 1)

    if miss != "resign":
        training = solved(training.step(action="hint")[0])
    training, _ = training.step(action="back")
    assert training.progress == progress
    assert f"Good try! Your rating went from {START.rating} to {progress.rating}." in told(training)


def test_the_cost_of_a_hint_is_told_beforehand_and_at_the_time():
    assert "A hint or a wrong answer costs points." in begun().view().question.status.tapped
    hinted, _ = begun().step(action="hint")
    assert f"from {START.rating} to {hinted.progress.rating}." in hinted.view().board.reminder


def test_looking_at_the_last_solution_is_no_miss():
    second, _ = solved(begun()).step("y")[0].step()
    assert solved(second.step(action="result")[0]).progress.solved == 2


def test_an_untried_puzzle_waits_and_a_tried_one_does_not():
    training = begun()
    assert begun(training.progress).view() == training.view()
    assert begun(training.step(action="hint")[0].progress).latest != training.latest


def test_an_answer_that_was_seen_on_another_screen_earns_nothing():
    kept = begun().step(action="resign")[0].progress
    training = solved(begun()).counted_in(kept)
    assert training.progress == kept
    assert "already counted" in told(training)


def test_the_player_is_told_when_the_marks_stop_saying_which_peg():
    training = begun()
    while training.latest[0].rules.clues == "places":
        assert told(training) == ""
        training, _ = solved(training).step("y")[0].step()
    assert "the marks do not say which peg" in told(training)

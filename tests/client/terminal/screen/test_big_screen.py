"""What `mastermind watch` must show whole: rows, proposals, news, chat, grades and arrivals."""

import re

import pytest

from tests.support.findings import AtOnce
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom

SMALL, LAPTOP, TV = (80, 24), (128, 36), (160, 45)
NAMES = [f"Wolfgang Hammersmith {number}" for number in range(29)]
WEB_ADDRESS = "http://192.168.1.5:7326/KQTZ"
LONG_CHAT = " ".join(f"word{number}" for number in range(40))


def watched(game, size, **choices):
    return text_of(room_view(game.scene(None, web_address=WEB_ADDRESS, **choices)), *size)


def miss(turn, pegs):
    return ("BGYPW" * 3)[turn % 5 :][:pegs]


def missing_rows(text, count, pegs):
    patterns = {
        turn: rf"\b{turn}[ →]+{' *'.join(miss(turn, pegs))}" for turn in range(1, count + 1)
    }
    return [turn for turn, pattern in patterns.items() if not re.search(pattern, text)]


def team(size, *, rows=0, pegs=4):
    rules = {"pegs": pegs, "guesses": 99}
    game = RuledRoom(*NAMES[:size], mode="coop", rules=rules, secret="R" * pegs, clock=45).start()
    for turn in range(1, rows + 1):
        game.guess(game.table.round.boards[0].turn_of, miss(turn, pegs))
    return game


@pytest.mark.parametrize(
    ("rows", "pegs", "size"), [(12, 4, SMALL), (45, 4, SMALL), (21, 10, SMALL), (98, 4, LAPTOP)]
)
def test_a_team_sees_every_row_and_its_time(rows, pegs, size):
    game = team(2, rows=rows, pegs=pegs)
    text = watched(game, size)
    assert missing_rows(text, rows, pegs) == [] and "0:45" in text
    game.guess(game.table.round.boards[0].turn_of, "R" * pegs)
    assert missing_rows(watched(game, size), rows, pegs) == []


@pytest.mark.parametrize(("size", "title"), [(SMALL, "Proposed, 5 of 8"), (TV, "Proposed ─")])
def test_proposals_are_all_shown_or_counted(size, title):
    game = team(9)
    for seat in range(3, 11):
        game.do(seat, "propose", round=1, turn=1, code="GGYY")
    text = watched(game, size)
    assert title in text
    assert len(re.findall("G *G *Y *Y", text)) == (8 if size == TV else 5)


@pytest.mark.parametrize("size", [SMALL, LAPTOP, TV])
@pytest.mark.parametrize("racers", [2, 29])
def test_the_news_is_whole(racers, size):
    game = RuledRoom(*NAMES[:racers], clock=45).start().guess(2, "BBRR", "RWGG")
    assert re.search(r"has just\b[^★]*\bin 2\b[^★]*\bguesses\.", watched(game, size))


def test_a_long_message_is_whole_or_else_keeps_its_speaker():
    family, crowd = (
        RuledRoom(*NAMES[:count]).start().do(2, "chat", text=LONG_CHAT) for count in (3, 29)
    )
    assert re.findall(r"word\d+", watched(family, SMALL)) == LONG_CHAT.split()
    assert re.findall(r"word\d+", watched(crowd, TV)) == LONG_CHAT.split()
    assert re.search(rf"{NAMES[0]}: word0 [\w\s]*…", watched(crowd, SMALL))


def test_a_presented_board_keeps_its_grades_beside_many_pegs():
    game = RuledRoom("Bo", rules={"pegs": 6}, secret="R" * 6).start()
    game.guess(2, miss(1, 6), miss(2, 6), "R" * 6).do(1, "present", seat=2, step=2)
    scene = game.scene(None, findings=AtOnce())
    grade = scene.view.presentation.rows[1].note
    assert grade and re.search(
        rf"2[ →]+{' *'.join(miss(2, 6))}[ ·]+{grade}", text_of(room_view(scene))
    )


def test_the_last_step_of_a_presentation_has_every_row_and_remark():
    game = RuledRoom("Bo", rules={"pegs": 10}, secret="R" * 10).start()
    game.guess(2, *(miss(turn, 10) for turn in range(1, 10)), "R" * 10)
    scene = game.do(1, "present", seat=2, step=10).scene(None, findings=AtOnce())
    text = text_of(room_view(scene))
    assert missing_rows(text, 9, pegs=10) == []
    for remark in scene.view.presentation.remarks:
        assert remark.text in " ".join(text.split())


@pytest.mark.parametrize("size", [SMALL, LAPTOP, TV])
def test_nothing_is_cut_in_a_race_of_short_names(size):
    assert "…" not in watched(RuledRoom("Bo", "Cy").start().guess(2, "RGWY"), size)


@pytest.mark.parametrize("size", [(40, 12), SMALL, TV])
def test_a_locked_room_invites_nobody(size):
    text = watched(RuledRoom("Bo").do(1, "configure", settings={"locked": True}), size)
    assert "Room KQTZ is locked." in text and "Bo" in text
    assert not re.search("Scan|mastermind join|http|▀", text)


@pytest.mark.parametrize("size", [SMALL, TV])
@pytest.mark.parametrize("racers", [1, 3, 29])
def test_whoever_comes_after_a_match_is_shown_beside_its_result(racers, size):
    game = RuledRoom(*NAMES[:racers], rounds=1).start().guess(2, "RWGG")
    if racers > 1:
        game.do(1, "end_round", round=1)
    game.seat("Yan")
    game.seat("Zed")
    text = watched(game, size)
    assert "Waiting to play:  Zed  Yan" in text and "wins the match" in text


def test_a_crowd_that_does_not_fit_the_waiting_room_is_counted():
    text = watched(RuledRoom(*NAMES), SMALL)
    left_out = int(re.search(r"and (\d+) more", text)[1])
    assert text.count("Wolfgang") + left_out == 1 + len(NAMES)


def test_with_no_link_no_clock_is_drawn():
    game = RuledRoom("Bo", "Cy", clock=45).start()
    assert "0:45" in watched(game, SMALL)
    assert not re.search(r"0:45|Time ", watched(game, SMALL, connected=False))

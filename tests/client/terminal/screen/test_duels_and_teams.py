"""Duels, teams and extras on the full screen, for players and for the big screen."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_client.terminal.screen.drawing import theme
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.layout import draw
from mastermind_client.terminal.screen.room.parts.teams import draw_team_race
from mastermind_client.terminal.screen.state import team_colors_of
from tests.support.classes import a_class
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom

ADAS, BOS, WRONG = "BBRR", "PPWY", "YGYG"
SIZES = [(80, 24), (200, 50)]


def shown(room, seat, size=(80, 24)):
    return text_of(room_view(room.scene(seat)), *size)


def pegs(code):
    return " *".join(map(re.escape, code))


def duel(adas=ADAS, bos=BOS, **fields):
    room = RuledRoom("Bo", mode="duel", **fields).do(1, "start")
    return room.do(1, "set_code", round=1, code=adas).do(2, "set_code", round=1, code=bos)


def in_teams(teams, pupils, **fields):
    return a_class(*(f"Kid{number:02}" for number in range(pupils)), teams=teams, **fields)


def all_guess(room, code):
    for board in room.table.round.boards:
        if not board.outcome:
            room.guess(board.turn_of, code)
    return room


def won_by_red(room):
    room.start().guess(room.table.round.boards[0].turn_of, room.secret)
    return all_guess(all_guess(room, WRONG), room.secret)


@pytest.mark.parametrize("seat", [1, 2, None])
def test_everyone_sees_who_is_still_choosing_a_code(seat):
    room = RuledRoom("Bo", mode="duel").do(1, "start")
    assert shown(room, seat).count("choosing a code") == 2
    assert shown(room.do(1, "set_code", round=1, code=ADAS), seat).count("choosing a code") == 1


@pytest.mark.parametrize("size", [(40, 12), *SIZES])
def test_a_duelist_watches_the_other_close_in_on_a_code_that_stays_veiled(size):
    text = shown(duel().guess(1, WRONG).guess(2, "BRGG"), 1, size)
    assert re.search(pegs(WRONG), text) and re.search(pegs("BRGG"), text)
    assert "230 left" in text
    assert not re.search(pegs(ADAS), text)


@pytest.mark.parametrize(
    ("rules", "adas", "bos"),
    [
        ("classic", ADAS, BOS),
        ("junior", "RYB", "GGB"),
        ("super", "RYBGP", "PPWWO"),
        ({"pegs": 10, "colors": 12}, "RYBGPWOCMK", "KMCOWPGBYR"),
    ],
)
@pytest.mark.parametrize("seat", [1, None])
def test_a_duels_boards_stand_side_by_side_and_end_under_their_own_codes(rules, adas, bos, seat):
    room = duel(adas, bos, rules=rules, rounds=2).guess(1, adas).guess(2, bos)
    assert re.search(rf"1 +{pegs(adas)}.*││ +1 +{pegs(bos)}", shown(room, seat))
    text = shown(room.guess(1, bos).guess(2, bos, adas), seat)
    assert re.search(rf"│ +{pegs(bos)} +││ +{pegs(adas)} +│", text)
    assert "1. Ada 2 guesses  2. Bo 3 guesses" in text


def test_the_big_screen_never_speaks_of_a_duels_one_code():
    room = duel(rounds=1)
    assert re.search(r"set by Bo.*set by Ada", shown(room, None))
    assert "The code is" not in shown(room, None)
    room.guess(1, BOS).guess(2, WRONG, ADAS)
    assert re.search(r"Ada:?\s[^│]*1 guess\b", shown(room, None).rpartition("╯")[2])
    small = shown(room, None, (40, 12))
    assert re.search(f"{pegs(BOS)} +set by Bo", small)
    assert re.search(f"{pegs(ADAS)} +set by Ada", small)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("teams", [2, 4, 12])
def test_every_member_is_shown_with_their_team_before_a_round_and_after_a_shuffle(teams, size):
    def lists_everyone(room):
        text = shown(room, None, size)
        for team in room.view(None).teams:
            assert re.search(rf"{team.name} +{team.members[0]}", text)
        return len(set(re.findall(r"Kid\d\d", text))) == 36

    room = in_teams(teams, 36)
    assert lists_everyone(room)
    assert lists_everyone(won_by_red(room).do(1, "shuffle"))


@pytest.mark.parametrize("size", [(40, 12), *SIZES])
def test_a_player_is_told_their_team_and_then_their_new_one(size):
    room = in_teams(12, 36)
    assert "Team Red (you)" in shown(room, 2, size)
    won_by_red(room).do(1, "move", seat=2, team="sky")
    assert "Team Sky (you)" in shown(room, 2, size)


@pytest.mark.parametrize("height", range(4, 12))
def test_the_one_rival_team_is_never_followed_by_a_count_of_more(height):
    room = all_guess(in_teams(2, 4).start(), WRONG)
    view = room.view(2)
    panel = draw_team_race(view, view.round, view.round.board_of(2), Size(34, height), room.now)
    text = "".join(span.text for line in panel for span in line)
    assert "Team Blue" in text and "more" not in text


def test_a_member_sees_the_turn_a_proposal_and_the_rivals_clues_but_not_their_pegs():
    room = in_teams(2, 4).start().guess(3, "BRGG")
    text = shown(room, 4)
    assert "Kid00's turn" in text and "Only your team can read" in text
    assert re.search(r"Team Blue +guess 2.*\n.*●●○·", text)
    assert not re.search(pegs("BRGG"), text)
    text = shown(room.do(4, "propose", round=1, turn=1, code=WRONG), 2)
    assert re.search(f"{pegs(WRONG)} +Kid02", text) and "Team Blue" in text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("teams", [2, 4, 12])
def test_the_big_screen_names_each_team_in_its_own_color(teams, size):
    def named_in_color(room):
        scene = room.scene(None)
        style = theme.style(False, team_colors=team_colors_of(scene))
        spans = [span for line in draw(room_view(scene), Size(*size)).above for span in line]
        looks = [
            (span.text, style.get_attrs_for_style_str(f"class:{span.style}")) for span in spans
        ]
        return {(text.strip(), f"#{look.color}") for text, look in looks if look.reverse}

    room = in_teams(teams, 36, rounds=1)
    expected = {(team.name, team.color) for team in room.view(None).teams}
    assert expected <= named_in_color(room.start())
    room.guess(2, room.secret)
    all_guess(all_guess(room, WRONG), room.secret)
    assert expected <= named_in_color(room)


def test_without_colors_a_team_has_none():
    style = theme.style(False, colorless=True, team_colors=frozenset({"#ff6b6b"}))
    look = style.get_attrs_for_style_str(f"class:{theme.team_style('#ff6b6b')}")
    assert (look.color, look.bgcolor, look.reverse) == ("", "", True)


@pytest.mark.parametrize("mode", [{}, {"mode": "coop"}, {"mode": "duel"}, {"teams": 2}])
@pytest.mark.parametrize("seat", [1, 2, 3, None])
def test_extras_stand_whole_beside_a_name_before_during_and_after_a_round(mode, seat):
    name = "Bartholomew Fitzgerald 2"
    room = a_class(name, "Cy", clock=30, **mode)
    room.do(1, "allow", seat=2, extra="double_time").do(1, "allow", seat=2, extra="hints")
    words = f"{name} (double time, hints allowed)"
    assert words in shown(room, seat)
    assert words in shown(room.start(), seat)
    assert words in shown(room.do(1, "end_round", round=1), seat)


def test_extras_are_not_cut_beside_the_qr_code():
    room = a_class("Bartholomew Fitzgerald 2", clock=30)
    room.do(1, "allow", seat=2, extra="double_time").do(1, "allow", seat=2, extra="hints")
    text = text_of(room_view(room.scene(None, web_address="http://192.168.1.5:7326/KQTZ")))
    assert "Scan to join" in text
    assert re.search(r"Fitzgerald 2 \(double time,.*\n.*hints allowed\)", text)


def test_a_player_with_no_clock_sees_no_countdown_of_their_own():
    room = RuledRoom("Bo", "Cy", clock=30).do(1, "allow", seat=2, extra="no_clock").start()
    assert "0:30 left" in shown(room, 3)
    text = shown(room, 2)
    assert "0:30 left" not in text and re.search(r"Bo \(you\) +guess 1 ", text)


ROOMS = [
    RuledRoom("Bo", mode="duel").do(1, "start"),
    RuledRoom("Bo", mode="duel").do(1, "start").do(1, "end_round", round=1),
    duel().guess(1, WRONG).guess(2, WRONG).do(1, "chat", text="Nearly there"),
    duel("R" * 10, "K" * 10, rules={"pegs": 10, "colors": 12}).guess(2, *["B" * 10] * 5),
    duel(rounds=1).guess(1, BOS).guess(2, WRONG, ADAS),
    in_teams(12, 3).do(1, "allow", seat=2, extra="hints"),
    all_guess(in_teams(4, 12, clock=30).start(), WRONG).do(2, "chat", text="Try red"),
    won_by_red(in_teams(12, 24, rounds=1)),
]


@given(
    st.sampled_from(ROOMS), st.sampled_from([None, 1, 2]), st.integers(12, 200), st.integers(4, 70)
)
def test_any_window_is_filled_exactly(room, seat, width, height):
    assert shown(room, seat, (width, height))

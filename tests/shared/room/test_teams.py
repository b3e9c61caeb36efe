"""Teams: each shares a board, and they race for one code."""

import json

import pytest

from mastermind_server.referee import seating
from mastermind_shared.protocol.fields import MOST_TEAMS
from mastermind_shared.room.teams import team_of, teams_of
from mastermind_shared.shown_names import TEAMS
from tests.support.refusals import refusal_of
from tests.support.tables import RuledRoom, someone

SECRET, WRONG = "RWGG", "BBRR"


def two_teams(**fields):
    """Ada and Cy are Team Red, and Bo and Di are Team Blue."""
    return RuledRoom("Bo", "Cy", "Di", role="breaker", mode="teams", **fields)


def solve(room, **guesses):
    """Play a round in which each team, by its color, takes so many guesses."""
    room.start()
    for color, count in guesses.items():
        for code in [WRONG] * (count - 1) + [SECRET]:
            (board,) = [each for each in room.table.round.boards if color.title() in each.name]
            room.guess(board.turn_of, code)
    return room


def standings(room, seat=None):
    return [(line.name, line.guesses) for line in room.view(seat).standings]


def test_every_team_has_a_name_and_a_color_of_its_own():
    assert len({team.name for team in TEAMS}) == len({team.color for team in TEAMS}) == MOST_TEAMS


def test_the_number_of_teams_goes_with_the_mode():
    room = RuledRoom(teams=4)
    assert (room.table.settings.mode, room.view(1).setup) == ("teams", "classic, 4 teams")
    assert room.do(1, "configure", mode="race").table.settings.teams is None
    assert room.do(1, "configure", mode="teams").table.settings.teams == 2
    assert room.do(1, "configure", teams=None).table.settings.mode == "race"
    for count in (1, 13):
        assert refusal_of(room, 1, "configure", teams=count).code == "bad_settings"


@pytest.mark.parametrize(("players", "teams"), [(2, 2), (7, 3), (30, 12)])
def test_teams_are_dealt_evenly_and_shuffled_evenly(players, teams):
    room = RuledRoom(*(f"Pupil {number}" for number in range(players)), teams=teams)
    for dealt in (teams_of(room.table), teams_of(room.do(1, "shuffle").table)):
        assert sorted(seat for team in dealt for seat in team) == list(range(2, players + 2))
        assert len(dealt) == teams
        assert max(map(len, dealt)) - min(map(len, dealt)) <= 1
    assert room.start().table.teams == dealt


def test_the_first_seat_of_each_team_begins_and_that_is_another_each_round():
    room = solve(two_teams(), red=1, blue=1).start()
    events = [json.loads(entry.seen_by(None)) for entry in room.entries]
    dealt = [event["teams"] for event in events if event["type"] == "round_started"]
    assert dealt == [[[1, 3], [2, 4]], [[3, 1], [4, 2]]]
    assert room.table.round.awaited == [3, 4]


def test_the_winning_team_is_named_and_all_of_its_seats_win():
    room = solve(two_teams(rounds=1), red=3, blue=1)
    assert room.table.round.winners == (2, 4)
    assert room.view(4).round_result[0].text == "You got it! Team Blue wins in 1 guess."
    assert room.view(1).round_result[0].text == f"Team Blue wins in 1 guess. The code was {SECRET}."
    view = room.view(4)
    assert view.match_result[0].text == "Team Blue wins the match, with 1 guess."
    assert [(step.name, step.colors, step.is_me) for step in view.podium.places] == [
        ("Team Blue", (TEAMS[1].color,), True),
        ("Team Red", (TEAMS[0].color,), False),
    ]
    assert [line.members for line in room.table.final_standings] == [(2, 4), (1, 3)]


def test_pegs_proposals_and_chat_stay_in_the_team_until_the_reveal():
    room = two_teams().start().guess(1, WRONG).do(1, "propose", round=1, turn=2, code="PPWY")
    room.do(3, "chat", text="try green")
    for seat in (1, 3, 2, 4, None):
        told = b"".join(entry.seen_by(seat) for entry in room.entries).decode()
        assert [each in told for each in (WRONG, "PPWY", "try green")] == [seat in (1, 3)] * 3
    assert room.view(1).chat[0].speaker == "Cy (to the team):"
    assert room.view(1).chat_audience == "Only your team can read what you write now."
    room.do(1, "end_round", round=1).do(3, "chat", text="well played")
    assert [line.text for line in room.view(2).chat] == ["well played"]
    assert room.view(2).round.boards[0].rows[0].code == WRONG


def test_a_muted_room_promises_no_team_chat():
    assert two_teams(muted=True).start().view(2).chat_audience == ""


def test_a_latecomer_joins_the_smallest_team_from_the_next_round():
    room = two_teams().do(1, "move", seat=2, team="red").start()
    room.seat("Ed")
    assert [team.text for team in room.view(5).teams] == [
        "Team Red: Ada, Bo, Cy",
        "Team Blue: Di, Ed",
    ]
    assert room.view(5).question.status == "You play from the next round, in Team Blue."


def test_a_team_keeps_its_score_whoever_is_moved():
    room = solve(two_teams(rounds=2), red=2, blue=5).do(1, "move", seat=3, team="Team BLUE")
    assert room.view(3).announcements[-1].text == "You have been moved to Team Blue."
    assert [line.is_me for line in room.view(3).standings] == [False, True]
    assert standings(solve(room, red=4, blue=2)) == [("Team Red", 6), ("Team Blue", 7)]
    assert [line.is_me for line in room.view(3).standings] == [False, True]


def test_a_team_that_empties_misses_a_matchs_rounds_and_is_filled_for_the_next():
    room = solve(two_teams(rounds=2), red=2, blue=1).do(2, "leave").do(4, "leave")
    assert standings(solve(room, red=2)) == [("Team Red", 4), ("Team Blue", 12)]
    assert teams_of(room.table) == ((1,), (3,))


def test_a_move_that_cannot_work_says_why():
    room = RuledRoom("Bo", "Cy", "Di", teams=2)
    for seat, team, message in [
        (2, "green", 'No team is called "green". Choose one of: Team Red, Team Blue.'),
        (2, "", 'No team is called "". Choose one of: Team Red, Team Blue.'),
        (2, "red", "Bo is in Team Red already."),
        (3, "red", "Cy is the only player in Team Blue. Move someone else there first."),
        (1, "red", "Only a breaker has a team, and Ada is none."),
    ]:
        assert str(refusal_of(room, 1, "move", seat=seat, team=team)) == message
    assert refusal_of(room, 2, "shuffle").code == "not_owner"
    assert refusal_of(room.start(), 1, "shuffle").code == "round_running"
    assert refusal_of(RuledRoom("Bo"), 1, "shuffle").code == "no_teams"


def test_more_teams_than_players_is_refused_with_what_to_do():
    assert str(refusal_of(RuledRoom("Bo", "Cy", teams=3), 1, "start")) == (
        "3 teams need at least 3 breakers, and this room has 2. "
        "Wait for more, add a computer, or choose fewer teams."
    )


def test_a_table_that_shares_one_device_is_a_team_of_one_seat():
    room = RuledRoom("Table 1", "Table 2", role="spectator", teams=2).start()
    assert room.view(2).round.opening.endswith("You are Team Red.")
    room.guess(2, WRONG, SECRET).guess(3, WRONG, WRONG, SECRET)
    assert standings(room) == standings(room, 3) == [("Team Red", 2), ("Team Blue", 3)]


def test_single_rounds_start_new_standings_when_the_teams_come_and_go():
    room = RuledRoom("Bo", role="breaker").start().guess(1, SECRET).guess(2, SECRET)
    solve(room.do(1, "configure", teams=2), red=2, blue=3)
    assert standings(room) == [("Team Red", 2), ("Team Blue", 3)]
    room.do(1, "configure", mode="race").start().guess(1, SECRET).guess(2, SECRET)
    assert standings(room) == [("Ada", 1), ("Bo", 1)]


def test_renaming_a_member_leaves_the_teams_name_alone():
    room = solve(two_teams(rounds=1), red=1, blue=2).do(1, "rename", name="Bo", to="Bob")
    assert [line.name for line in room.table.final_standings] == ["Team Red", "Team Blue"]


def test_someone_who_leaves_the_waiting_room_moves_as_few_others_as_keeps_the_teams_even():
    room = RuledRoom("Bo", "Cy", "Di", "Ed", "Flo", "Gus", teams=2)
    assert teams_of(room.do(2, "leave").table) == ((4, 6), (3, 5, 7))
    assert teams_of(room.do(4, "set_role", role="spectator").table) == ((6, 7), (3, 5))
    room.seat("Hal")
    assert teams_of(room.table) == ((6, 7, 8), (3, 5))


def test_a_member_who_has_stopped_cannot_pass_on_what_they_learn():
    room = RuledRoom("Bo", "Cy", "Di", role="spectator", teams=2).do(1, "set_role", role="breaker")
    room.do(1, "move", seat=1, team="red").start().guess(3, SECRET).do(1, "resign", round=1)
    room.do(1, "peek", round=1, seat=3).do(1, "chat", text=f"It is {SECRET}")
    assert room.table.round.is_guessing(2)
    assert not any(SECRET.encode() in entry.seen_by(2) for entry in room.entries)


def test_a_peek_shows_a_teams_rows_from_after_its_first_member_left():
    room = RuledRoom("Bo", "Cy", "Di", role="spectator", teams=2).start().do(2, "leave")
    room.guess(4, WRONG).do(1, "peek", round=1, seat=2)
    assert room.view(1, focus=2, pegs_open=True).round.boards[0].rows[0].code == WRONG


def test_whoever_comes_back_to_a_match_is_in_their_own_team_again():
    room = RuledRoom("Bo", "Cy", "Di", "Ed", "Flo", "Gus", teams=2, rounds=2).start()
    room.do(2, "leave").do(3, "leave").do(5, "leave")
    bo = room.table.departed[2]
    room.rule(lambda draft: seating.seat_again(draft, bo, None, "again", someone()))
    assert teams_of(room.table) == ((2, 4, 6), (7,))


@pytest.mark.parametrize("meanwhile", ["start", "shuffle"])
@pytest.mark.parametrize("leaver", [4, 5])
def test_their_place_is_kept_through_later_rounds_and_a_shuffle(leaver, meanwhile):
    room = RuledRoom("Bo", "Cy", "Di", "Ed", teams=2, rounds=3).start()
    team = team_of(teams_of(room.table), leaver)
    room.do(leaver, "leave").do(1, "end_round", round=1).seat("Flo")
    player = room.do(1, meanwhile).table.departed[leaver]
    room.rule(lambda draft: seating.seat_again(draft, player, None, "again", someone()))
    assert team_of(teams_of(room.table), leaver) == team


@pytest.mark.parametrize("settings", [{}, {"teams": 2}])
def test_nobody_is_promised_another_round_in_a_matchs_last(settings):
    room = RuledRoom("Bo", "Cy", "Di", "Ed", rounds=1, **settings).start().do(4, "leave")
    di = room.table.departed[4]
    room.rule(lambda draft: seating.seat_again(draft, di, None, "again", someone()))
    room.seat("Flo")
    for seat in (4, 6):
        assert room.view(seat).question.status == "You play from the next match."


def test_no_player_gets_the_name_of_one_of_the_teams():
    room = RuledRoom("team blue", "Team Green", teams=2)
    assert [player.name for player in room.table.breakers] == ["team blue 2", "Team Green"]
    assert refusal_of(room, 1, "rename", name="Team Green", to="TEAM RED").code == "bad_name"
    assert RuledRoom("Team Red").table.name(2) == "Team Red"


def test_no_other_mode_takes_a_number_of_teams():
    assert refusal_of(RuledRoom(), 1, "configure", mode="duel", teams=3).code == "bad_settings"

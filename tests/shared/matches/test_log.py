"""Persons and new names in every match that a room has played."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.matches.files import file_of
from mastermind_shared.matches.league.page import league_page
from mastermind_shared.matches.league.sheet import league_sheet
from mastermind_shared.matches.league.table import league_of
from mastermind_shared.matches.log import follow, matches_in
from mastermind_shared.matches.summary import summary_of
from mastermind_shared.protocol.fields import MOST_ROUNDS
from mastermind_shared.room.export import Export
from tests.support.matches import (
    events_of,
    exported,
    game_of_people,
    new_game,
    play_round,
    seat_with_card,
)


def exports_of(game, seat=1):
    return [Export.of(match) for match in matches_in(events_of(game, seat))]


def totals(export):
    return {line.name: line.guesses for line in export.standings}


def test_the_owners_export_names_each_person_and_another_players_names_none():
    game = game_of_people({"a": "Bo", "b": "Cy"}).do(1, "add_computer", level="easy")
    game.start().do(1, "end_round", round=1)
    (owners,), (players,) = matches_in(events_of(game, 1)), matches_in(events_of(game, 2))
    full, public = json.loads(exported(owners, "json")), json.loads(exported(players, "json"))
    assert full["people"] == {"2": "school.a", "3": "school.b"}
    assert public == full | {"people": {}} and full["version"] == 2


def test_a_seat_that_is_handed_back_belongs_to_the_new_card():
    game = play_round(game_of_people({"lost": "Bo", "b": "Cy"}, rounds=3), 2, 3)
    game.away[2] = game.now
    seat_with_card(game, "Bo", "new").do(1, "hand_seat", seat=2, to=4)
    del game.away[2]
    export = Export.of(play_round(game, 2, 3).table)
    assert export.people == {2: "school.new", 3: "school.b"}


def test_a_ban_takes_the_name_off_every_match_and_keeps_the_scores():
    game = game_of_people({"a": "Rude", "b": "Cy"}, rounds=1)
    play_round(play_round(game, 2, 3), 4, 1)
    before = exports_of(game)
    after = exports_of(game.start().do(1, "ban", name="Rude"))
    assert [totals(each) for each in after] == [
        {"Removed player": 2, "Cy": 3},
        {"Removed player": 4, "Cy": 1},
    ]
    assert all(new.progress > old.progress for old, new in zip(before, after, strict=True))

    league = league_of(map(summary_of, [*before, *after]))
    assert {(each.name, each.matches) for each in league.members} == {
        ("Removed player", 2),
        ("Cy", 2),
    }
    files = [league_sheet(league.members), league_page(league).encode()]
    files += [file_of(after[0], "json"), file_of(after[0], "csv")]
    files.append(file_of(after[0], "csv", players=True))
    assert all(b"Removed player" in file and b"Rude" not in file for file in files)


def test_only_the_matches_that_someone_played_change_with_their_name():
    game = play_round(game_of_people({"a": "Bo"}, rounds=1), 2)
    play_round(seat_with_card(game, "Cy", "b"), 2, 3)
    play_round(game.do(3, "leave"), 2)
    matches = matches_in(events_of(game))
    game.do(1, "rename", name="Cy", to="Cyrus")
    assert follow(matches, game.table, events_of(game)[-1]) == [1]


def test_a_new_name_does_not_merge_with_someone_who_had_it_in_an_earlier_match():
    game = play_round(game_of_people({"a": "Bo", "b": "Cy"}, rounds=1), 2, 3)
    play_round(game.do(3, "leave"), 4).do(1, "rename", name="Bo", to="Cy")
    assert [totals(each) for each in exports_of(game)] == [{"Cy 2": 2, "Cy": 3}, {"Cy": 4}]


def test_a_new_name_reaches_both_seats_of_a_player_with_no_card():
    game = play_round(new_game("Bo"), 2).do(2, "leave")
    game.seat("Bo")
    play_round(game, 3).do(1, "configure", settings={"rounds": 1})
    play_round(game, 4).do(1, "rename", name="Bo", to="Bob")
    assert [totals(each) for each in exports_of(game)] == [{"Bob": 5}, {"Bob": 4}]


def test_a_ban_reaches_the_rounds_that_a_long_run_has_dropped():
    game = play_round(game_of_people({"a": "Rude", "b": "Cy"}), 1, 1).do(2, "leave")
    for _ in range(MOST_ROUNDS):
        play_round(game, 1)
    play_round(game.do(1, "ban", name="Rude"), 1)
    (match,) = matches_in(events_of(game))
    assert "Rude" not in repr(match.played)
    assert set(totals(Export.of(match))) == {"Removed player", "Cy"}


STEPS = st.tuples(
    st.sampled_from(["play", "join", "leave", "rename", "ban"]),
    st.sampled_from("abc"),
    st.sampled_from(["Bo", "Cy", "Di"]),
)


@settings(max_examples=40, deadline=None)
@given(st.lists(STEPS, min_size=4, max_size=12), st.sampled_from([None, 1, 2]))
def test_names_may_change_but_no_board_leaves_its_person(steps, rounds):
    game = game_of_people({"z": "Stays", "a": "Bo", "b": "Bo"}, rounds=rounds)
    boards, banned = {}, set()
    for step, who, name in [("play", "a", ""), *steps]:
        seats = {person: seat for seat, person in game.state.vault.people_in(game.table).items()}
        seat = seats.get(f"school.{who}")
        if step == "play":
            for person, each in seats.items():
                boards.setdefault(person, []).append(each % 5 + 1)
            play_round(game, *(each % 5 + 1 for each in sorted(seats.values())))
        elif step == "join" and seat is None and who not in banned:
            seat_with_card(game, name, who)
        elif step == "leave" and seat:
            game.do(seat, "leave")
        elif step == "rename" and seat:
            game.do(1, "rename", name=game.table.name(seat), to=f"{name} {who}")
        elif step == "ban" and seat:
            game.do(1, "ban", name=game.table.name(seat))
            banned.add(who)

    summaries = [summary_of(export) for export in exports_of(game)]
    found = {}
    for line in (line for summary in summaries for line in summary.players):
        found.setdefault(line.person, []).extend(line.scores)
        assert line.name.startswith("Removed player") == (line.person[-1] in banned)
    assert {person: scores for person, scores in found.items() if scores} == boards
    assert len(league_of(summaries).members) == len(found)

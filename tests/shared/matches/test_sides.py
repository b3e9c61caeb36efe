"""The results of a duel or of teams agree with the scorecards, wherever they are shown or kept."""

import csv
import io
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.errors import Refusal
from mastermind_shared.matches.files import file_of
from mastermind_shared.matches.league.rating import Skill, after_match
from mastermind_shared.matches.league.table import league_of
from mastermind_shared.matches.log import matches_in
from mastermind_shared.matches.summary import summary_of
from mastermind_shared.room.export import Export
from mastermind_shared.room.standings import scorecards
from mastermind_shared.view.kept.lists import MatchOutline
from mastermind_shared.view.kept.match import board_at, match_view
from tests.support.matches import (
    MISSES,
    SECRET,
    duel,
    events_of,
    new_game,
    play_duel,
    play_round,
    play_teams,
    seat_with_card,
    teams_game,
)
from tests.support.tables import RuledRoom

CODES = (SECRET, "GGWR")
ANY = st.integers(0, 11)
MOVES = ["round"] * 5 + ["guess", "guess", "resign", "end_round", "start"]
CHANGES = ["arrive", "leave", "ban", "rename", "move", "shuffle", "add_computer", "hand_seat"]
STEPS = st.lists(st.tuples(st.sampled_from(MOVES + CHANGES), ANY, ANY), min_size=6, max_size=30)


def one_of(items, index):
    return sorted(items)[index % len(items)]


def move(game, who, luck):
    """Whoever is awaited hides a code, or guesses one. Duellists mostly hide different ones."""
    round = game.table.live
    seat = one_of(round.awaited, who)
    game.now += 1
    if not round.codes_set:
        game.do(seat, "set_code", round=round.number, code=CODES[(seat + luck // 9) % 2])
    else:
        game.guess(seat, CODES[luck % 2] if luck % 5 else MISSES[0])


def play(game, step, one, other):
    table, owner = game.table, game.table.owner
    seat = one_of([player.seat for player in table.people], one)
    number = table.round.number if table.round else 0
    game.now += 1
    if step == "round":
        if not table.live:
            game.do(owner, "start")
        while game.table.live:
            move(game, one, other := other * 7 % 13 + one % 3)
    elif step == "guess" and table.live:
        move(game, one, other)
    elif step in ("resign", "end_round"):
        game.do(seat if step == "resign" else owner, step, round=number)
    elif step == "start":
        game.do(owner, step)


def change_the_room(game, step, one, other):
    table, owner = game.table, game.table.owner
    seat = one_of([player.seat for player in table.people], one)
    if step == "arrive":
        name = "Team Red" if other < 4 else f"Kid {table.seq}"
        seat_with_card(game, name, f"kid{table.seq}")
    elif step in ("shuffle", "add_computer"):
        game.do(owner, step)
    elif step == "move":
        game.do(owner, "move", seat=seat, team=("red", "blue", "green")[other % 3])
    elif step == "rename":
        game.do(owner, "rename", name=table.name(seat), to=f"New {table.seq}")
    elif step == "leave" and seat != owner:
        game.do(seat, "leave")
    elif step == "ban":
        game.do(owner, "ban", name=table.name(seat))
    elif step == "hand_seat":
        game.away[seat] = game.now
        with suppress(Refusal):
            game.do(owner, "hand_seat", seat=seat, to=max(table.players))
        del game.away[seat]


def stored(table):
    return msgspec.json.decode(file_of(Export.of(table), "json"), type=Export)


def sheet(export, **which):
    return list(csv.DictReader(io.StringIO(file_of(export, "csv", **which).decode("utf-8-sig"))))


def line_of(export):
    return MatchOutline.of(export, summary_of(export)).line("key", 0)


def places_of_people(match, cards):
    """Each person's team, place and total, by name."""
    if not cards[0].color:
        return {card.name: (None, card.place, card.total) for card in cards}
    last_team = {}
    for round in filter(lambda round: round.counts, match.played):
        for seat in sorted(round.breakers, key=lambda seat: (seat in match.players, -seat)):
            last_team[match.name(seat)] = round.board(seat).team
    teams = {card.name: (card.name, card.place, card.total) for card in cards}
    return {name: teams[team] for name, team in last_team.items()}


def check_match(match):
    cards, export = scorecards(match), stored(match)
    podium = [(card.place, card.name, card.total) for card in cards]
    assert [(line.place, line.name, line.guesses) for line in export.standings] == podium

    rounds = [round for round in match.played if round.counts]
    for number, round in enumerate(rounds, start=1):
        view = match_view(line_of(export), export, number)
        assert [(row.place, row.name, int(row.figures[0])) for row in view.standings.rows] == podium
        if round.is_duel and len({match.name(seat) for seat in round.breakers}) == 1:
            continue  # One was handed the other's seat, and only one board counts for a person.
        shown = {
            each.name: (len(each.rows), each.solved, each.code or view.round.code)
            for each in view.round.boards
        }
        assert len(view.round.boards) == len(round.boards)
        assert shown == {
            board.team or match.name(board.seat): (
                len(board.rows),
                board.solved,
                round.targets[board.target].secret,
            )
            for board in round.boards
        }

    people = places_of_people(match, cards)
    rows = sheet(export, players=True)
    assert len(rows) == len(people)
    assert {r["player"]: (r.get("team"), int(r["rank"]), int(r["total"])) for r in rows} == people
    for card in cards:
        scores = {
            row["round"]: int(row["score"])
            for row in sheet(export)
            if row.get("team", row["player"]) == card.name
        }
        played = [score for score in card.scores if score.seat or not card.color]
        assert list(scores.values()) == [score.points for score in played]

    summary = summary_of(export)
    assert {line.name: line.rank for line in summary.players} == {
        name: place for name, (_, place, _) in people.items()
    }
    assert all(line.person for line in summary.players if line.name.startswith(("Kid", "Team")))
    members = league_of([summary]).members
    assert len(members) == len(people)
    ratings = {(people[each.name][1], each.rating) for each in members if each.name in people}
    if len({place for place, _ in ratings}) == 2 and summary.is_rated:
        assert max(ratings, key=lambda pair: pair[1])[0] == min(ratings)[0]


def check_sides(mode, rounds, role, steps):
    chosen = {"rounds": rounds, **({"mode": "teams", "teams": mode} if mode else {"mode": "duel"})}
    game = RuledRoom(role=role, rules={"guesses": 3}, settings=chosen)
    for person in range(4 if mode else 2):
        seat_with_card(game, f"Kid {person}", f"first{person}")
    copies = []
    for step in [("round", 0, 1), *steps]:
        with suppress(Refusal):
            (play if step[0] in MOVES else change_the_room)(game, *step)
        if scorecards(game.table):
            copies.append(Export.of(game.table))
    matches = [match for match in matches_in(events_of(game)) if scorecards(match)]
    for match in matches:
        check_match(match)
    assert len(league_of(map(summary_of, copies)).days) == len(matches) > 0


ROOMS = given(
    mode=st.sampled_from([None, 2, 3]),
    rounds=st.sampled_from([None, 4]),
    role=st.sampled_from(["breaker", "spectator"]),
    steps=STEPS,
)


@settings(max_examples=40, deadline=None)
@ROOMS
def test_files_kept_views_and_leagues_agree_with_the_scorecards(mode, rounds, role, steps):
    check_sides(mode, rounds, role, steps)


@pytest.mark.thorough
@settings(max_examples=600, deadline=None)
@ROOMS
def test_they_agree_in_many_more_rooms(mode, rounds, role, steps):
    check_sides(mode, rounds, role, steps)


def test_a_race_s_files_say_nothing_of_teams():
    export = Export.of(play_round(new_game("Bo", "Cy"), 2, 3).table)
    data = json.loads(file_of(export, "json"))
    assert list(data) == ["room", "standings", "results", "seq", "people", "version"]
    assert data["version"] == 2
    assert b"team" not in file_of(export, "csv") + file_of(export, "csv", players=True)
    assert b"team" not in file_of(export, "json")


def test_a_team_that_everyone_has_left_keeps_its_place_and_its_players_theirs():
    game = play_teams(teams_game("Bo", "Cy", "Dee", rounds=2), red=3, blue=1)
    game.do(3, "leave")
    export = stored(play_teams(game, red=3).table)
    rows = match_view(line_of(export), export, 2).standings.rows
    assert [(row.name, row.members, row.figures[:2]) for row in rows] == [
        ("Team Red", "Bo, Dee", ("6", "2")),
        ("Team Blue", "Cy", ("12", "1")),
    ]
    assert line_of(export).summary == "Room KQTZ had 3 players in 2 teams, and 2 rounds."
    assert line_of(export).outcome == "Team Red came first."


def test_a_team_s_board_is_reviewed_whole_although_its_first_member_resigned():
    game = teams_game("Bo", "Cy", "Dee").start().guess(2, MISSES[0]).do(2, "resign", round=1)
    export = stored(game.guess(4, SECRET).guess(3, *MISSES[:2], SECRET).table)
    title, result = board_at(export, 1, 1)
    assert (title, result.guesses, result.solved) == ("Review of Team Red", 2, True)


def test_a_drawn_duel_is_no_win_and_is_rated_as_a_draw():
    won = summary_of(Export.of(play_duel(duel(), 2, 3).table))
    export = Export.of(play_duel(duel(day=1), 2, 2).table)
    assert line_of(export).outcome == "It was a draw."
    before, after = league_of([won]).members, league_of([won, summary_of(export)]).members
    assert [(each.name, each.matches, each.wins) for each in after] == [("Ada", 2, 1), ("Bo", 2, 0)]
    assert after[0].rating - after[1].rating < before[0].rating - before[1].rating


def test_a_duel_counts_once_although_the_lead_changed_between_its_copies():
    game = play_duel(duel(), 2, 3)
    early = Export.of(game.table)
    late = Export.of(play_duel(game, 5, 1).table)
    assert early.standings[0].name != late.standings[0].name
    assert len(league_of([summary_of(early), summary_of(late)]).days) == 1


def test_a_player_is_rated_as_if_their_teammates_had_not_been_there():
    skills = [Skill(30, 4), Skill(12, 8), Skill(25, 6), Skill(20, 7), Skill(28, 3)]
    ranks, teams = [1, 1, 2, 2, 3], ["Red", "Red", "Blue", "Blue", "Green"]
    after = after_match(skills, ranks, teams)
    for player, team in enumerate(teams):
        field = [player, *(rival for rival in range(5) if teams[rival] != team)]
        alone = after_match([skills[each] for each in field], [ranks[each] for each in field])
        assert after[player] == pytest.approx(alone[0])
    assert after_match(skills[:2], ranks[:2], teams[:2]) == skills[:2]

"""A club's room: who gets in, under which name and in which team, and what changes meanwhile."""

import asyncio
import json
import random

import pytest

from mastermind_server.storage.records import DAY
from tests.support.clubs import Class, at_the_door, said
from tests.support.kept import Reader, play_round
from tests.support.playing import Phone
from tests.support.rooms import eventually


def table(stage, room):
    return stage.lobby.rooms[room.room].table


def seated_names(stage, room):
    return [player.name for player in table(stage, room).players.values()]


async def teams(stage, room):
    found = await stage.lobby._club_rooms.describe(room.seated["club"], room.room)
    people = stage.lobby.rooms[room.room].state.vault.people_in(table(stage, room))
    return {table(stage, room).name(seat): found.teams.get(who) for seat, who in people.items()}


async def test_a_member_comes_in_with_a_card_alone_and_cannot_choose_a_name(stage, club):
    room = await club.open_room()
    ada = await club.enter(room, "Ada Byron")
    await stage.join(room, "Cy Diaz", card=club.cards["Bo Chen"])
    assert seated_names(stage, room) == ["Ms Ito", "Ada Byron", "Bo Chen"]
    assert ada.seated["club"] == club.id and "screen_key" not in ada.seated
    hello = await ada.attempt("hello", card=club.cards["Cy Diaz"], room=room.room)
    assert hello is None and ada.messages[-2]["given_name"] == "Cy Diaz"


async def test_long_names_and_namesakes_are_told_apart_in_a_room(stage):
    long = "Maximiliana Featherstonehaugh-Smythe"
    club = await Class.of(stage, long, "Maximiliana Featherstonehaugh-Jones", "Sam Lee", "Sam Lee")
    room = await club.open_room()
    for name in reversed(club.cards):
        await club.enter(room, name)
    expected = ["Sam Lee (2)", "Sam Lee", "Maximiliana F. (2)", "Maximiliana F."]
    assert seated_names(stage, room)[1:] == expected


async def test_only_members_find_the_room_even_after_a_restart(stage, club):
    room = await club.open_room(unlisted=False)
    await room.do("configure", unlisted=False)
    await stage.restart()
    (listing,) = stage.lobby.listings(room.room)
    assert stage.lobby.listings() == () and listing.members_only and listing.owner == ""
    (line,) = (await (await club.phone("Bo Chen")).ask("list_clubs"))["clubs"]
    assert [link["path"] for link in line["rooms"]] == [f"/{room.room}"]
    assert await at_the_door(stage, room, name="Eve") == "not_member"


async def test_the_big_screen_gets_in_by_its_own_key_and_is_told_nothing_of_the_club(stage, club):
    room, other = await club.open_room(), await club.open_room()
    key = room.seated["screen_key"]
    assert f"/{room.room}/watch#key={key}" in json.dumps(await club.page())
    for wrong in (None, "", "é", other.seated["screen_key"]):
        refusal = await at_the_door(stage, room, screen=True, password=wrong, card=club.card)
        assert refusal == "not_member"
    assert await at_the_door(stage, room, role="spectator", password=key) == "not_member"
    screen = await stage.watch(room, screen=True, password=key.lower())
    assert not {"club", "screen_key", "card"} & set(screen.seated)


@pytest.mark.parametrize("fields", [{"password": "owl"}, {"solo": True}, {"local": True}])
async def test_a_club_s_room_has_no_password_and_is_not_for_one_device(stage, club, fields):
    wire = await stage.connect()
    create = {"name": "Ms Ito", "club": club.id, "card": club.card, **fields}
    assert await wire.attempt("create", **create) == "bad_settings"


async def test_the_leader_sees_who_is_missing_and_lets_one_in_as_themselves(stage, club):
    room = await club.open_room()
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await room.do("start")
    await bo.guess(1, "RRYY")
    await stage.drop(bo)
    assert list(await club.grid(f"rooms/{room.room}", "Not in yet")) == ["Bo Chen", "Cy Diaz"]
    lent = (await club.ask("lend_card", member=3))["card"]
    again = await stage.join(room, None, card=lent)
    assert again.seated["seat"] == bo.seated["seat"]
    await again.guess(2, "RWGG")
    await ada.guess(1, "RWGG")
    assert said(await club.page(), "Not in yet") == "2 of 3 are in."
    assert (await club.grid("progress", "The term's table"))["Bo Chen"][2] == "1"


async def test_a_replaced_card_loses_its_seat_to_the_new_one_and_no_move_is_lost(stage, club):
    room = await club.open_room()
    finder = await club.enter(room, "Ada Byron")
    await room.do("start")
    await finder.guess(1, "RRYY")
    await club.replace_card("Ada Byron")
    assert finder.seated["seat"] not in stage.lobby.rooms[room.room].connections.players
    assert await at_the_door(stage, room, token=finder.seated["token"]) == "bad_token"
    assert await at_the_door(stage, room, card=finder.card) == "bad_card"
    await (await club.enter(room, "Ada Byron")).guess(2, "RWGG")


async def test_a_removed_member_is_put_out_whether_they_play_or_watch(stage, club):
    room = await club.open_room(rounds=2)
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await club.enter(room, "Cy Diaz", role="spectator")
    await play_round(room, ada, bo)
    await club.ask("remove_member", member=3)
    await club.ask("remove_member", member=4)
    assert seated_names(stage, room) == ["Ms Ito", "Ada Byron"]
    assert not stage.lobby.rooms[room.room].connections.spectators
    token = bo.seated["token"]
    assert await at_the_door(stage, room, token=token) == "bad_token"
    assert await at_the_door(stage, room, card=bo.card, former_token=token) == "not_member"


async def test_one_member_cannot_take_the_seat_that_another_has_left(stage, club):
    room = await club.open_room(rounds=2)
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await play_round(room, ada, bo)
    await ada.do("leave")
    await club.enter(room, "Cy Diaz", former_token=ada.seated["token"])
    assert seated_names(stage, room) == ["Ms Ito", "Bo Chen", "Cy Diaz"]
    await stage.drop(bo)
    await stage.wait(60)
    assert await room.attempt("hand_seat", seat=3, to=4) == "unknown_seat"
    assert "stays with its member" in room.messages[-1]["message"]


async def test_renaming_reaches_an_open_room_but_never_lifts_a_ban_s_label(stage, club):
    room = await club.open_room()
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await play_round(room, ada, bo)
    await room.do("ban", name="Bo Chen")
    await club.ask("rename_member", member=2, name="Ms Ito")
    await club.ask("rename_member", member=3, name="Bob Chen")
    assert seated_names(stage, room) == ["Ms Ito", "Ms Ito 2"]
    assert table(stage, room).name(bo.seated["seat"]) == "Removed player"
    assert await at_the_door(stage, room, card=bo.card) == "banned"
    assert list(await club.grid("progress", "The term's table"))[:2] == ["Ms Ito", "Bob Chen"]


async def test_teams_are_kept_whoever_comes_first_and_whoever_is_away(stage):
    club = await Class.of(stage, "Ada", "Bo", "Cy", "Di", "Ed")
    room = await club.open_room(teams=2)
    for name in ("Ada", "Bo", "Cy", "Di"):
        await club.enter(room, name)
    await room.do("move", seat=3, team="red")
    kept = await teams(stage, room)
    assert list(kept.values()) == [None, 1, 1, 1, 2]
    await club.ask("keep_teams", room=room.room)
    assert said(await club.page(f"rooms/{room.room}"), "Teams") == "These teams are kept."

    next_week = await club.open_room()
    await club.enter(next_week, "Ed")
    await next_week.do("configure", teams=2)
    for name in ("Cy", "Bo", "Ada", "Di"):
        await club.enter(next_week, name)
    assert await teams(stage, next_week) == {**kept, "Ed": 2}


async def test_a_club_s_matches_are_the_club_s_and_each_game_is_its_player_s(stage, club):
    await club.lesson("Ada Byron", "Bo Chen")
    assert await Reader(stage, club.card).matches() == []
    assert len(await Reader(stage, club.cards["Bo Chen"]).games()) == 1
    (match,) = (await club.ask("list_performances"))["matches"]
    assert [player[1] for player in match["players"]] == ["Ada Byron", "Bo Chen"]


async def test_a_server_that_keeps_nothing_has_no_clubs(make_stage):
    stage = await make_stage(False)
    wire = await stage.connect()
    assert await wire.attempt("create", name="Ada", club="5B") == "nothing_kept"
    assert await Phone(wire, "").refusal("list_clubs") == "nothing_kept"


@pytest.mark.parametrize("seed", range(5))
async def test_kept_teams_hold_in_any_order_of_arrival(stage, seed):
    chance = random.Random(seed)
    kept = dict(zip("ABCDEFG", [1, 2, 3, *chance.choices([1, 2, 3], k=4)], strict=True))
    club = await Class.of(stage, *kept)
    for name, team in kept.items():
        await club.ask("set_team", member=club.numbers[name], team=team)
    room = await club.open_room(teams=3)
    for name in chance.sample(list(kept), len(kept)):
        await club.enter(room, name)
    await stage.restart()
    await stage.resume(room)
    assert await teams(stage, room) == {"Ms Ito": None, **kept}


async def test_a_lent_card_s_token_ends_with_the_card(stage, club):
    room = await club.open_room()
    first = await stage.join(room, None, card=(await club.ask("lend_card", member=2))["card"])
    lent = (await club.ask("lend_card", member=2))["card"]
    assert first.seated["seat"] not in stage.lobby.rooms[room.room].connections.players
    token = (await stage.join(room, None, card=lent)).seated["token"]
    assert await at_the_door(stage, room, token=token) is None
    await stage.wait(5 * 3600)
    for tried in (token, token.partition(".")[0], token + "0"):
        assert await at_the_door(stage, room, token=tried) == "bad_token"
    assert await at_the_door(stage, room, token=token, card=lent) == "bad_card"


async def test_a_removal_is_finished_though_the_leader_hangs_up(stage, club, monkeypatch):
    room = await club.open_room()
    await club.enter(room, "Ada Byron")
    leader, write = await club.phone(), stage.records.write

    async def write_and_hang_up(*arguments):
        refused = await write(*arguments)
        await leader.wire.link.close()
        await asyncio.sleep(0.01)
        return refused

    monkeypatch.setattr(stage.records, "write", write_and_hang_up)
    await leader.wire.send("remove_member", card=club.card, club=club.id, member=2)
    await eventually(lambda: seated_names(stage, room) == ["Ms Ito"])


@pytest.mark.parametrize("role", ["maker", "breaker", "spectator"])
async def test_the_room_passes_to_another_leader_and_never_to_a_member(stage, club, role):
    room = await stage.create("Ada Byron", role, club=club.id, card=club.card)
    ada = await club.enter(room, "Ada Byron")
    assert table(stage, room).role_of(1) == role
    assert seated_names(stage, room) == ["Ada Byron 2", "Ada Byron"]
    link = (await club.ask("invite_leader", name="Mr Oke"))["link"]
    phone = await Phone.of(stage)
    await phone.ask("accept_invitation", club=club.id, key=link.partition("#key=")[2])
    oke = await stage.join(room, None, card=phone.card)
    assert await oke.attempt("start") == "not_owner"
    await stage.drop(room)
    await stage.wait(600)
    assert await ada.attempt("start") == "not_owner"
    oke = await stage.resume(oke)
    await oke.do("start")
    assert oke.seated["seat"] not in table(stage, room).round.breakers


async def test_whoever_opens_a_club_s_duel_to_play_has_a_place_in_it(stage, club):
    room = await stage.create("Ms Ito", "maker", club=club.id, card=club.card, mode="duel")
    await club.enter(room, "Ada Byron")
    assert [player.name for player in table(stage, room).breakers] == ["Ms Ito", "Ada Byron"]


async def test_last_week_s_room_is_closed_but_an_evening_may_run_past_midnight(stage, club):
    room = await club.open_room()
    await play_round(room, await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen"))
    await stage.restart(downtime=7 * DAY)
    assert await at_the_door(stage, room, card=club.cards["Cy Diaz"]) == "unknown_room"
    assert (await club.grid("progress", "Attendance"))["Bo Chen"] == ["here"]

    today = club.today
    while club.today == today:
        room = await club.open_room()
        await stage.wait(3 * 3600)
    assert await at_the_door(stage, room, card=club.cards["Cy Diaz"]) is None
    await stage.wait(4 * 3600)
    assert (await (await club.phone()).ask("list_clubs"))["clubs"][0]["rooms"] == []

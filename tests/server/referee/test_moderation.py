import json

import pytest
from msgspec.structs import replace

from mastermind_server import referee
from mastermind_server.presence.connections import Attendee
from mastermind_server.referee.running import moderation
from mastermind_shared.errors import Refusal
from mastermind_shared.view import actions
from tests.support.tables import RuledRoom, command, fold, someone

SCHOOL = "10.0.0.2"


def card(person, address=SCHOOL):
    return someone(person, address=address, brought_card=True)


def no_card(person="fresh", address=SCHOOL):
    """Someone who has just been given their card."""
    return someone(person, address=address)


def classroom(*watchers):
    """Ada is at home, and Bo and Cy at school. Each watcher is a name and a person."""
    game = RuledRoom()
    game.people.append(Attendee(1, "", "10.0.0.1"))
    for seat, name in enumerate(["Bo", "Cy"], start=2):
        game.seat(name, client=no_card(name.lower()))
        game.people.append(Attendee(seat, "", SCHOOL))
    game.people += [Attendee(None, name, SCHOOL, person) for name, person in watchers]
    return game


def outcome(attempt):
    try:
        attempt()
    except Refusal as refusal:
        return refusal.code
    return "accepted"


def joins(game, name, client):
    return outcome(lambda: game.seat(name, client=client))


def watches(game, name, client):
    return outcome(lambda: moderation.require_not_banned(game.state, name, client))


def says(game, seat=None, name="", client=None, text="hi"):
    sender = replace(client or someone(), seat=seat, name=name)
    chat = command("chat", text=text)
    return outcome(lambda: game.rule(lambda draft: referee.decide(draft, sender, chat)))


def speakers(game):
    return [line.name for line in game.table.chat]


def test_a_mute_follows_the_card_through_leaving_another_role_and_a_new_name():
    game = classroom().do(1, "mute", name="bo")
    assert [says(game, 2), says(game, 3)] == ["chat_muted", "accepted"]
    game.do(2, "leave")
    assert says(game, name="Zed", client=card("bo")) == "chat_muted"
    game.seat("Zed", client=card("bo"))
    assert says(game, 4) == "chat_muted"
    assert says(game.do(1, "unmute", name="Zed"), 4) == "accepted"


def test_a_mute_covers_the_name_only_for_someone_with_no_card():
    game = classroom().do(1, "mute", name="Bo").do(2, "leave")
    game.seat("Bo", client=card("another Bo"))
    game.seat("BO", client=no_card())
    assert [says(game, 4), says(game, 5)] == ["accepted", "chat_muted"]


def test_watchers_of_one_name_or_of_none_are_told_apart():
    people = [("Sam", "quiet"), ("Sam", "loud"), ("", "first"), ("", "second")]
    game = classroom(*people)
    for name, person in [*people, *people]:
        says(game, name=name, client=no_card(person))
    names = ["Sam", "Sam 2", "Watcher", "Watcher 2"]
    assert speakers(game) == [f"{name} (watching)" for name in names] * 2
    game.do(1, "mute", name="Sam 2 (watching)").do(1, "mute", name="watcher")
    answers = [says(game, name=name, client=no_card(person)) for name, person in people]
    assert answers == ["accepted", "chat_muted", "chat_muted", "accepted"]


def test_a_ban_follows_the_card_and_spares_the_school_and_a_namesake():
    game = classroom().do(1, "ban", name="Bo")
    assert list(game.table.players) == [1, 3]
    assert joins(game, "Zed", card("bo", "10.9.9.9")) == watches(game, "", card("bo")) == "banned"
    assert joins(game, "Вo", no_card()) == "banned"
    assert watches(game, "", no_card()) == joins(game, "Di", no_card()) == "accepted"
    assert joins(game, "Bo", card("another Bo")) == "accepted"
    assert joins(game.do(1, "unban", name="Removed player"), "Bob", card("bo")) == "accepted"


def test_an_address_is_banned_on_request_and_spares_those_whom_the_room_has_met():
    game = classroom().do(1, "ban", name="Bo", address_too=True).do(3, "leave")
    assert joins(game, "Di", no_card()) == watches(game, "", card("stranger")) == "banned"
    assert joins(game, "Cy", card("cy")) == joins(game, "Ed", no_card("ed", "10.0.0.7"))
    assert not any(b"10.0.0" in entry.public + (entry.private or b"") for entry in game.entries)
    assert joins(game.do(1, "unban", name="bo"), "Di", no_card()) == "accepted"
    assert [player.name for player in game.table.people] == ["Ada", "Cy", "Ed", "Di"]


def test_the_owners_own_address_cannot_be_banned():
    game = classroom()
    game.people[0] = Attendee(1, "", SCHOOL)
    with pytest.raises(Refusal, match="same address as you"):
        game.do(1, "ban", name="Bo", address_too=True)


def test_a_watcher_with_a_players_name_is_banned_by_the_name_in_the_chat():
    game = classroom(("Bo", "watcher")).do(1, "ban", name="Bo 2")
    assert list(game.table.players) == [1, 2, 3]
    assert watches(game, "Bo", no_card()) == watches(game, "", card("watcher")) == "banned"


def test_in_a_locked_room_a_watcher_with_a_fresh_card_has_no_voice():
    game = classroom()
    says(game, name="Gran", client=card("gran"))
    game.do(1, "configure", settings={"locked": True})
    assert says(game, name="Gran", client=card("gran")) == "accepted"
    assert says(game, name="Zed", client=no_card()) == "chat_muted"


@pytest.mark.parametrize("has_left", [False, True])
def test_a_ban_takes_the_name_and_the_chat_off_every_table_and_keeps_the_score(has_left):
    game = classroom()
    game.seat("Poop", client=no_card("nuisance"))
    game.start().guess(4, "RWGG").do(1, "end_round", round=1)
    game.do(4, "chat", text="rude").do(1, "mute", name="Poop")
    if has_left:
        game.do(4, "leave")
    before = len(game.entries)
    game.do(1, "ban", name="Poop")
    assert not any(b"Poop" in entry.public for entry in game.entries[before:])
    for seat in (None, 1, 2):
        everything = repr((fold(game.entries, seat), game.view(seat)))
        assert "Poop" not in everything
        assert "rude" not in everything
    best = game.view(1).standings[0]
    assert (best.name, best.guesses) == ("Removed player", 1)


def test_the_owners_name_for_someone_stays_with_them():
    game = classroom().start().do(1, "end_round", round=1).do(2, "chat", text="hi")
    game.do(1, "rename", name="bo", to="Bo  Peep").do(2, "leave")
    says(game, name="Bo", client=card("bo"))
    game.seat("Bo", client=card("bo"))
    assert speakers(game) == ["Bo Peep", "Bo Peep (watching)"]
    assert [line.name for line in game.view(1).standings] == ["Cy", "Bo Peep"]


@pytest.mark.parametrize("name", ["cy", "", "x" * 25, "a\nb", "Removed player", "You"])
def test_a_new_name_must_be_usable_and_nobody_elses(name):
    assert outcome(lambda: classroom().do(1, "rename", name="Bo", to=name)) == "bad_name"


def test_results_follow_the_card_and_not_the_name():
    game = classroom().start().guess(2, "RWGG").do(1, "end_round", round=1).do(2, "leave")
    game.seat("Bo", client=card("another Bo"))
    game.seat("Robert", client=card("bo"))
    game.start().guess(5, "RWGG").do(1, "end_round", round=2)
    lines = {line.name: line.guesses for line in game.view(1).standings}
    assert lines == {"Robert": 2, "Cy": 22, "Bo 2": 22}


def standing_in(game):
    game.away[1] = game.now
    game.wait(60)
    return game


@pytest.mark.parametrize("type", ["mute", "ban"])
@pytest.mark.parametrize(
    ("name", "message"),
    [("Ada", "Ada opened this room"), ("Bo", "yourself"), ("Zed", 'called "Zed"'), ("", "called")],
)
def test_a_stand_in_owner_is_told_whom_they_cannot_name(type, name, message):
    with pytest.raises(Refusal, match=message):
        standing_in(classroom()).do(2, type, name=name)


@pytest.mark.parametrize("type", ["mute", "ban"])
def test_a_stand_in_owner_can_undo_only_what_a_stand_in_did(type):
    game = standing_in(classroom(("Di", "di")).do(1, type, name="Cy"))
    assert outcome(lambda: game.do(2, f"un{type}", name="Cy")) == "not_owner"
    game.do(2, type, name="Di")
    assert outcome(lambda: game.do(2, f"un{type}", name="Cy")) == "not_owner"
    assert outcome(lambda: game.do(2, f"un{type}", name="Di")) == "accepted"


def test_someone_who_has_left_can_be_banned_unless_they_opened_the_room():
    game = classroom().do(3, "leave").do(1, "leave").do(2, "ban", name="Cy")
    assert joins(game, "Zed", card("cy")) == "banned"
    with pytest.raises(Refusal, match="Ada opened this room"):
        game.do(2, "ban", name="Ada")


def test_a_creator_who_left_has_the_room_back_and_can_lift_their_own_bans():
    game = RuledRoom(client=card("ada"))
    game.seat("Bo", client=card("bo"))
    game.seat("Cy", client=card("cy"))
    game.do(1, "ban", name="Cy").do(1, "leave")
    game.seat("Ada", client=card("ada"))
    assert game.table.owner == fold(game.entries, None).head == 4
    assert outcome(lambda: game.do(4, "unban", name="Cy")) == "accepted"


def with_seat_handed(game):
    """Bo has lost their card, and is back as Poop, in seat 4."""
    game.away[2] = game.now
    game.do(1, "hand_seat", seat=2, to=4)
    del game.away[2]
    return game


def test_a_mute_follows_a_person_into_a_seat_that_they_are_handed():
    game = classroom()
    game.seat("Poop", client=card("new"))
    with_seat_handed(game.do(1, "mute", name="Poop"))
    assert [says(game, 2), says(game, name="Zed", client=card("new"))] == ["chat_muted"] * 2
    assert says(game.do(1, "unmute", name="Bo"), 2) == "accepted"


@pytest.mark.parametrize(("handed", "address"), [(False, SCHOOL), (True, "10.0.0.7")])
def test_the_address_of_a_seat_that_is_away_is_known_from_the_log(handed, address):
    game = classroom()
    game.seat("Di", client=no_card("di", "10.0.0.7"))
    if handed:
        with_seat_handed(game)
    game.people[:] = game.people[:1]
    game.do(1, "ban", name="Bo", address_too=True)
    assert list(game.state.vault.banned_addresses.values()) == [address]


def test_someone_who_was_handed_a_seat_is_banned_by_their_name_in_the_chat():
    game = classroom()
    game.seat("Poop", client=card("new"))
    with_seat_handed(game.do(4, "chat", text="rude")).do(1, "ban", name="Poop")
    assert 2 not in game.table.players
    assert joins(game, "Zed", card("new")) == "banned"
    assert "Poop" not in repr(game.view(None))


def test_a_name_in_the_results_can_be_banned_whatever_its_owner_is_called_since():
    game = classroom().start().do(1, "end_round", round=1).do(2, "leave")
    says(game, name="Zed", client=card("bo"))
    for seat in range(4, 14):
        game.seat(f"Kid {seat}")
        game.do(seat, "leave")
    game.do(1, "ban", name="Bo")
    assert watches(game, "Zed", card("bo")) == "banned"
    game.do(1, "unban", name="Zed").do(1, "rename", name="Removed player", to="Bob")
    assert {line.name for line in game.view(1).standings} == {"Bob", "Cy"}


def test_a_watcher_is_offered_apart_from_a_player_who_took_the_same_name():
    game = classroom()
    says(game, name="Sam", client=card("watcher"))
    game.seat("Sam", client=card("player"))
    (offer,) = [offer for offer in game.view(1).offers if offer.action == actions.BAN]
    game.send(1, {choice.label: choice.command for choice in offer.choices}["Sam (watching)"])
    assert watches(game, "Zed", card("watcher")) == "banned"
    assert game.table.players[4].name == "Sam"


async def test_bans_and_mutes_reach_spectators_and_survive_a_restart(make_stage):
    stage = await make_stage(sockets=False)
    ada, bo, cy = await stage.race("Bo", "Cy")
    sam = await stage.join(ada, "Sam", "spectator")
    await ada.do("ban", name="Sam")
    await ada.do("ban", name="Bo")
    await ada.do("mute", name="Cy")
    assert (await sam.next("error"))["code"] == (await bo.next("error"))["code"] == "removed"

    await stage.restart()
    for fields in [
        {"name": "Sam", "role": "spectator"},
        {"name": "Bo"},
        {"name": "Zed", "card": sam.card},
        {"role": "spectator", "card": bo.card},
    ]:
        stranger = await stage.connect()
        assert await stranger.attempt("join", room=ada.room, **fields) == "banned"
    cy = await stage.resume(cy)
    assert await cy.attempt("chat", text="hi") == "chat_muted"


async def test_banning_a_nameless_watcher_leaves_the_projectors_on(stage):
    ada = await stage.create()
    projector, nuisance = await stage.watch(ada), await stage.watch(ada)
    await nuisance.do("chat", text="rude")
    await ada.do("ban", name=(await ada.last("chat"))["name"])
    assert (await nuisance.next("error"))["code"] == "removed"
    big_screen = await stage.watch(ada, screen=True, card=nuisance.card)
    for viewer in (projector, big_screen, await stage.watch(ada)):
        assert (await viewer.last("banned"))["name"] == "Removed player"
    assert "card" not in big_screen.seated
    assert await big_screen.attempt("chat", text="rude") == "chat_muted"


async def test_a_ban_in_a_match_can_be_lifted_and_the_standing_comes_back(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", rounds=2)
    await bo.guess(1, "RWGG")
    await ada.do("ban", name="Bo")
    await ada.do("unban", name="Bo")
    assert (await stage.join(ada, "Robert", card=bo.card)).seated["seat"] == 2
    await ada.do("end_match")
    best = (await cy.last("match_ended"))["standings"][0]
    assert (best["name"], best["guesses"]) == ("Robert", 1)


async def test_a_snapshot_brings_back_no_aside_of_someone_banned(make_stage, monkeypatch):
    monkeypatch.setattr("mastermind_server.storage.snapshots.SHORT_LOG", 2)
    stage = await make_stage(sockets=False)
    ada, _, _ = await stage.race("Bo", "Cy")
    await (await stage.join(ada, "Poop", "spectator")).do("chat", text="hi")
    await ada.do("end_round", round=1)
    await ada.do("ban", name="Poop")
    late = await stage.watch(ada, features=["view"])
    assert "view" in [message["type"] for message in late.messages]
    assert "Poop" not in json.dumps(late.messages)

import pytest

from mastermind_server import referee
from mastermind_server.presence.viewers import Person
from mastermind_server.referee import seating
from mastermind_server.referee.running import moderation
from mastermind_server.referee.vault import Client
from mastermind_shared.errors import Refusal
from tests.support.tables import Game, command


def classroom(*spectators, bo="10.0.0.2", cy="10.0.0.3"):
    """Ada, Bo and Cy are seated. Each spectator is a name and an address."""
    game = Game("Bo", "Cy")
    for seat, address in enumerate(["10.0.0.1", bo, cy], start=1):
        game.people.append(Person(seat, "", address, ()))
    game.people += [Person(None, name, address, ()) for name, address in spectators]
    return game


def outcome(game, ruling):
    try:
        game.rule(ruling)
    except Refusal as refusal:
        return refusal.code
    return "accepted"


def joins(game, name, address):
    client = Client(address)
    return outcome(game, lambda draft: seating.seat_person(draft, name, "breaker", "hash", client))


def says(game, seat=None, name="", address=None):
    sender = referee.Sender(name, Client(address))
    chat = command("chat", text="hi")
    return outcome(game, lambda draft: referee.decide(draft, seat, chat, sender))


def test_a_mute_silences_one_player_and_follows_their_name_into_a_new_seat():
    game = classroom(("Bo", "10.0.0.9")).do(1, "mute", name="bo")
    assert [says(game, 2), says(game, 3)] == ["chat_muted", "accepted"]
    assert says(game, name="Bo", address="10.0.0.9") == "accepted"
    game.do(2, "leave").seat("BO")
    assert says(game, 4) == "chat_muted"
    assert says(game.do(1, "unmute", name="Bo"), 4) == "accepted"


def test_of_two_spectators_with_one_name_the_last_to_speak_is_muted_first():
    quiet, loud = ("Sam", "10.0.0.8"), ("Sam", "10.0.0.9")
    game = classroom(quiet, loud)
    says(game, None, *loud)
    game.do(1, "mute", name="Sam (watching)")
    assert [says(game, None, *quiet), says(game, None, *loud)] == ["accepted", "chat_muted"]
    game.do(1, "mute", name="Sam")
    assert [says(game, None, *quiet), says(game, None, *loud)] == ["chat_muted", "chat_muted"]


def test_a_ban_keeps_out_the_name_its_lookalikes_and_the_address_until_it_is_lifted():
    game = classroom().do(1, "ban", name="Bo")
    assert list(game.table.players) == [1, 3]
    assert joins(game, "Вo", "10.0.0.7") == joins(game, "Di", "10.0.0.2") == "banned"
    assert joins(game, "Di", "10.0.0.7") == "accepted"
    assert not any(b"10.0.0" in entry.public + (entry.private or b"") for entry in game.entries)
    assert joins(game.do(1, "unban", name="bo"), "Bo", "10.0.0.2") == "accepted"


@pytest.mark.parametrize(
    "game", [classroom(cy="10.0.0.2"), classroom(("TV", "10.0.0.2"))], ids=["player", "spectator"]
)
def test_an_address_that_someone_else_shares_is_not_banned(game):
    game.do(1, "ban", name="Bo")
    assert [joins(game, name, "10.0.0.2") for name in ("Bo", "Di")] == ["banned", "accepted"]


def test_banning_a_name_that_two_spectators_share_bans_no_address():
    game = classroom(("Sam", "10.0.0.8"), ("Sam", "10.0.0.9")).do(1, "ban", name="Sam")
    assert moderation.is_banned(game.state, "sam", "10.0.0.8")
    assert joins(game, "Di", "10.0.0.8") == joins(game, "Ed", "10.0.0.9") == "accepted"


def test_a_spectator_with_a_players_name_is_banned_by_the_name_in_the_chat():
    game = classroom(("Bo", "10.0.0.9")).do(1, "ban", name="Bo 2")
    assert list(game.table.players) == [1, 2, 3]
    assert moderation.is_banned(game.state, "Bo", "10.0.0.7")


@pytest.mark.parametrize("type", ["mute", "ban"])
@pytest.mark.parametrize(
    ("name", "message"),
    [("Ada", "Ada opened this room"), ("Bo", "yourself"), ("Zed", 'called "Zed"'), ("", "called")],
)
def test_a_stand_in_owner_is_told_whom_they_cannot_name(type, name, message):
    game = classroom()
    game.away[1] = game.now
    game.wait(60)
    with pytest.raises(Refusal, match=message):
        game.do(2, type, name=name)


def test_someone_who_has_just_left_can_be_banned_unless_they_opened_the_room():
    game = classroom().do(1, "chat", text="hi").do(3, "chat", text="boo")
    game.do(3, "leave").do(1, "leave")
    assert game.do(2, "ban", name="Cy").table.banned == ("Cy",)
    with pytest.raises(Refusal, match="Ada opened this room"):
        game.do(2, "ban", name="Ada")


async def test_bans_and_mutes_reach_spectators_and_survive_a_restart(make_stage):
    stage = await make_stage(sockets=False)
    ada, bo, cy = await stage.race("Bo", "Cy")
    sam = await stage.join(ada, "Sam", "spectator")
    await ada.do("ban", name="Sam")
    await ada.do("ban", name="Bo")
    await ada.do("mute", name="Cy")
    assert (await sam.next("error"))["code"] == (await bo.next("error"))["code"] == "removed"

    await stage.restart()
    for name, role in [("Sam", "spectator"), ("Bo", "breaker")]:
        stranger = await stage.connect()
        assert await stranger.attempt("join", room=ada.room, name=name, role=role) == "banned"
    cy = await stage.resume(cy)
    assert await cy.attempt("chat", text="hi") == "chat_muted"

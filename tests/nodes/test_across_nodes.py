"""What players see when they are not on the same node."""

import asyncio
import json

import pytest

from mastermind import score
from mastermind_server import limits
from mastermind_server.nodes.sharing.computer_duty import STEP_IN_AFTER
from mastermind_server.rooms import computers
from mastermind_server.rooms.attempts import FREE_PER_ADDRESS, SECONDS_PER_ATTEMPT
from mastermind_server.rooms.keeping.upkeep import TIDY_EVERY
from tests.support.rooms import eventually

VIEWS = {"features": ["view"]}


async def listed(member, room=None):
    wire = await member.connect()
    await wire.do("list", room=room)
    return wire.messages[0].get("rooms", [])


async def presence(nodes, wire):
    """Who is away and how many watch, as this client was last told."""
    await nodes.wait(1)
    await wire.do("ping")
    notices = [message for message in wire.messages if message["type"] == "presence"]
    return notices[-1].get("away", []), notices[-1].get("spectators", 0)


async def test_every_node_lists_a_room_with_all_its_people_until_it_closes(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    await second.join(ada)
    await first.watch(ada)
    await second.watch(ada)
    hidden = await second.create(unlisted=True)
    await nodes.wait(2)
    (listing,) = await listed(third)
    assert (listing["room"], listing["players"], listing["spectators"]) == (ada.room, 2, 2)
    assert len(await listed(third, hidden.room)) == 1
    assert ada.room not in third.lobby.rooms
    await second.lobby.end_room(ada.room)
    assert (await ada.next("error"))["message"] == "The host has ended the game."
    await nodes.stored()
    assert await listed(third) == []
    assert await (await third.connect()).attempt("join", room=ada.room, name="Cy") == "unknown_room"


async def test_a_room_can_be_joined_elsewhere_the_moment_that_it_is_open(make_nodes):
    first, second = (await make_nodes(2, in_step=False)).members
    for _ in range(10):
        assert (await second.join(await first.create())).seated["seat"] == 2


async def test_the_limit_on_rooms_counts_those_of_all_nodes(make_nodes):
    first, second = (await make_nodes(2, limits=limits.NO_LIMITS._replace(rooms=2))).members
    await first.create()
    await second.create()
    assert await (await first.connect()).attempt("create", name="Cy") == "server_full"


async def test_more_nodes_give_a_guesser_no_more_attempts(nodes):
    async def knock(password):
        wire = await nodes.connect()
        return await wire.attempt("join", room=ada.room, name="Bo", password=password)

    ada = await nodes.create(password="sesame")
    assert [await knock("sesame") for _ in range(6)] == [None] * 6
    answers = await asyncio.gather(*(knock(f"wrong {number}") for number in range(50)))
    assert answers.count("wrong_password") == FREE_PER_ADDRESS
    assert answers.count("too_many_attempts") == 50 - FREE_PER_ADDRESS
    await nodes.wait(SECONDS_PER_ATTEMPT)
    assert await knock("sesame") is None


async def test_a_seat_that_is_resumed_elsewhere_has_one_holder_and_is_never_away(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    old = await second.join(ada)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    latest = (await old.events())[-1]["seq"]
    new = await third.resume(old, after=latest)
    assert (await old.next("error"))["code"] == "replaced"
    assert await presence(nodes, ada) == ([], 0)
    await new.guess(1, "RRYY")
    assert [event["seq"] for event in await new.events()] == [latest + 1]


async def test_of_resumes_on_all_nodes_at_once_exactly_one_holds_the_seat(make_nodes):
    nodes = await make_nodes(3, in_step=False)
    ada, bo = await nodes.race("Bo")
    wires = [await member.connect() for member in nodes.members]
    join = {"room": ada.room, "token": bo.seated["token"]}
    await asyncio.gather(*(wire.send("join", **join) for wire in wires))
    await nodes.stored()
    rooms = [member.lobby.rooms[ada.room] for member in nodes.members]
    assert [2 in room.connections.players for room in rooms].count(True) == 1
    assert [room.attendance.player_count for room in rooms] == [2, 2, 2]


async def test_everyone_is_told_who_is_away_and_how_many_watch(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    bo = await second.join(ada)
    watchers = [await member.watch(ada) for member in nodes.members for _ in range(12)]
    assert await presence(nodes, ada) == await presence(nodes, bo) == ([], 36)
    await nodes.drop(bo)
    await nodes.drop(watchers[-1])
    assert await presence(nodes, ada) == await presence(nodes, watchers[-2]) == ([2], 35)
    await third.resume(bo)
    assert await presence(nodes, ada) == ([], 35)
    assert await nodes.stored_types(ada.room) == ["room_created", *["player_joined"] * 2]


async def test_a_node_that_loads_a_room_late_knows_who_is_there(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    await nodes.drop(await second.join(ada))
    await second.join(ada, "Cy")
    await second.watch(ada)
    assert await presence(nodes, await third.watch(ada)) == ([2], 2)


async def test_everyone_reads_the_chat_in_one_order(make_nodes):
    nodes = await make_nodes(3, in_step=False)
    ada = await nodes.create()
    wires = [ada, *[await nodes.join(ada, "Bo") for _ in range(4)]]
    wires.append(await nodes.watch(ada))

    async def say(wire, number):
        for line in range(4):
            await wire.do("chat", text=f"{number} {line}")

    await asyncio.gather(*(say(wire, number) for number, wire in enumerate(wires)))
    await nodes.stored()
    chats = [[event["text"] for event in await wire.events("chat")] for wire in wires]
    assert len(set(chats[0])) == 24 and all(chat == chats[0] for chat in chats)


async def test_a_clock_that_every_node_watches_fires_once(nodes):
    ada, bo, cy = await nodes.race("Bo", "Cy", clock=30)
    await nodes.wait(10)
    await cy.guess(1, "RRYY")
    nodes.clock.advance(21)  # Every node's alarm rings before any has heard from the engine.
    await nodes.stored()
    assert [(e["seat"], e["turn"]) for e in await ada.events("guess_missed")] == [(2, 1)]
    await bo.guess(2, "RRYY")


async def test_a_clock_fires_on_a_node_that_only_heard_of_it(nodes):
    ada, bo = await nodes.race("Bo", clock=30)
    await nodes.drop(ada)
    await nodes.members[0].stop()
    await nodes.wait(31)
    assert len(await bo.events("guess_missed")) == 1


@pytest.fixture
def searches(monkeypatch):
    """The length of the history in each search that a computer has made, on any node."""
    lengths = []
    suggest = computers.suggest

    def counting(rules, history, *arguments, **options):
        lengths.append(len(history))
        return suggest(rules, history, *arguments, **options)

    monkeypatch.setattr(computers, "suggest", counting)
    return lengths


async def test_a_computer_searches_and_moves_once_for_each_turn(nodes, searches):
    first, second, third = nodes.members
    ada = await third.create()
    await second.join(ada, role="spectator", name="Sam")
    await first.watch(ada)
    await ada.do("add_computer")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await eventually(lambda: third.lobby.rooms[ada.room].table.live is None)
    turns = [event["turn"] for event in await ada.events("guess_scored")]
    assert turns == list(range(1, len(turns) + 1))
    assert searches == list(range(len(turns)))


async def test_another_node_steps_in_for_a_computer_that_does_not_move(wired, searches):
    nodes, wiring = wired
    other, on_duty = nodes.members
    await other.stop()
    await other.start()  # The duty falls to the older node.
    ada = await other.create(role="breaker")
    await on_duty.join(ada)
    await ada.do("add_computer")
    await ada.do("start")
    await nodes.stored()
    wiring.is_down = True
    wiring.cut()
    await eventually(lambda: not on_duty.is_serving)
    await ada.guess(1, "RRYY")  # A computer never runs ahead of the people.
    await nodes.wait(STEP_IN_AFTER - 1)
    assert searches == []
    await nodes.wait(1)
    assert (await ada.next("guess_scored"))["seat"] == 3


@pytest.mark.parametrize("role", ["breaker", "spectator"])
async def test_a_ban_reaches_its_target_on_any_node_and_holds_on_all(nodes, role):
    first, second, _third = nodes.members
    ada = await first.create()
    bo = await second.join(ada, "Bo", role)
    await ada.do("ban", name="Bo")
    assert (await bo.next("error"))["code"] == "removed"
    for member in nodes.members:
        wire = await member.connect()
        assert await wire.attempt("join", room=ada.room, name="Bo", role=role) == "banned"
    await ada.do("unban", name="Bo")
    await second.join(ada, "Bo", role)


async def test_an_address_is_banned_on_every_node_only_when_the_owner_asks(nodes):
    first, second, third = nodes.members
    third.address = "10.0.0.1"
    first.address = second.address = "10.0.0.2"
    ada = await third.create()
    await first.join(ada, "Bo")
    sibling = await second.join(ada, "Cy", "spectator")
    await ada.do("ban", name="Bo")
    await first.join(ada, "Dee")
    await nodes.drop(sibling)
    await ada.do("ban", name="Dee", address_too=True)
    assert await (await second.connect()).attempt("join", room=ada.room, name="Eve") == "banned"


async def test_a_mute_silences_a_spectator_on_another_node(nodes):
    ada = await nodes.create()
    sam = await nodes.join(ada, "Sam", "spectator")
    await ada.do("mute", name="Sam")
    assert await sam.attempt("chat", text="hi") == "chat_muted"


async def test_a_room_expires_only_once_no_node_has_had_a_player_for_its_whole_life(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    bo = await second.join(ada)
    watcher = await third.watch(ada)
    await nodes.drop(ada)
    await nodes.wait(10)
    nodes.clock.advance(limits.IDLE_ROOM_LIFE)
    await nodes.stored()
    await nodes.drop(bo)
    await nodes.wait(10)
    nodes.clock.advance(limits.IDLE_ROOM_LIFE - 11)
    await nodes.stored()
    assert await nodes.store.open_rooms() == [ada.room]
    await nodes.wait(2)
    assert (await watcher.next("error"))["code"] == "room_closed"
    assert not any(member.lobby.has_room(ada.room) for member in nodes.members)


async def test_a_room_that_no_node_holds_expires_and_leaves_no_key(nodes, engine):
    ada = await nodes.create()
    await nodes.drop(ada)
    await nodes.wait(3 * TIDY_EVERY)
    assert not any(member.lobby.rooms for member in nodes.members)
    assert not engine.client.keys("mastermind:node:*")
    nodes.clock.advance(limits.IDLE_ROOM_LIFE)
    await nodes.wait(TIDY_EVERY)
    await eventually(lambda: not nodes.lobby.has_room(ada.room))
    await nodes.wait(limits.CLOSED_LOG_LIFE + 2 * TIDY_EVERY)
    assert sorted(engine.client.keys()) == [b"mastermind:leases", b"mastermind:state"]


async def test_a_node_lets_go_of_a_room_that_goes_on_without_it(nodes, engine):
    first, second, _third = nodes.members
    ada = await first.create()
    await nodes.drop(await second.watch(ada))
    await nodes.wait(1)
    for _ in range(3):
        await ada.do("chat", text="Still here.")
        await nodes.wait(TIDY_EVERY)
    assert ada.room not in second.lobby.rooms
    assert int(engine.do("HGET", f"mastermind:room:{ada.room}:head", "followers")) == first.identity


async def test_a_browsers_view_shows_moves_and_people_from_other_nodes(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    bo, cy = await second.join(ada), await second.join(ada, "Cy")
    screen = await third.watch(ada, **VIEWS)
    await first.watch(ada)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await bo.guess(1, "RRYY")
    await nodes.drop(cy)
    await nodes.wait(2)
    await screen.do("ping")
    view = [message for message in screen.messages if message["type"] == "view"][-1]["view"]
    boards = {board["name"]: len(board["rows"]) for board in view["round"]["boards"]}
    assert boards == {"Bo": 1, "Cy": 0}
    assert view["spectators"] == 2
    assert [player["name"] for player in view["players"] if player["away"]] == ["Cy"]
    assert "RRYY" not in json.dumps(screen.messages)


async def test_a_node_that_stops_costs_its_players_no_turn_and_starts_no_countdown(nodes):
    first, second, third = nodes.members
    ada = await first.create(mode="coop", clock=30)
    bo, cy = await second.join(ada), await third.join(ada, "Cy")
    await second.watch(ada)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await nodes.wait(29)
    identity = second.identity
    await second.stop()
    await nodes.until_known_dead(identity)
    assert await presence(nodes, cy) == ([2], 0)
    await nodes.wait(5)
    bo = await third.resume(bo)
    assert await ada.events("countdown_started") == []
    await bo.guess(1, "RRYY")
    assert await ada.events("guess_missed") == []


async def test_the_rooms_of_a_dead_node_are_looked_after_though_nobody_returns(nodes):
    first, second, third = nodes.members
    ada = await first.create()
    await first.watch(ada)
    await nodes.wait(2)
    assert (await listed(third))[0]["players"] == 1
    await first.stop()
    await eventually(lambda: ada.room in second.lobby.rooms | third.lobby.rooms)
    await nodes.stored()
    await nodes.wait(2)
    (listing,) = await listed(third)
    assert (listing["players"], listing["spectators"]) == (0, 0)


async def test_flapping_between_nodes_does_not_fill_the_engine(make_nodes, engine):
    nodes = await make_nodes(2, in_step=False)
    ada, bo = await nodes.race("Bo")
    for _ in range(150):
        bo = await nodes.resume(bo, after=5)
    assert engine.do("XLEN", f"mastermind:room:{ada.room}:log") < 60
    await bo.guess(1, "RWGG")
    assert len(await nodes.store.read(ada.room)) == 7


async def test_an_evasive_game_goes_on_at_another_node(nodes):
    first, second, third = nodes.members
    ada = await first.create(role="breaker", settings={"solo": True, "evasive": True})
    await ada.do("start")
    await ada.guess(1, "RRYY")
    ada = await second.resume(ada)
    await ada.guess(2, "BBGG")
    ada = await third.resume(ada)
    await ada.do("resign", round=1)
    secret = (await ada.last("round_ended"))["secret"]
    clues = [(row["exact"], row["partial"]) for row in await ada.events("guess_scored")]
    assert clues == [score(secret, "RRYY"), score(secret, "BBGG")]

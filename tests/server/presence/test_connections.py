"""Reaching a crowd of spectators."""

import asyncio

from mastermind_server import limits
from mastermind_server.presence import connections
from mastermind_server.storage.entries import Entry


async def test_spectators_are_capped_and_a_crowd_misses_nothing(stage, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 5)
    monkeypatch.setattr(connections, "SLICE", 2)
    ada, bo = await stage.race("Bo")
    crowd = [await stage.watch(ada) for _ in range(5)]
    late = await stage.connect()
    assert await late.attempt("join", room=ada.room, role="spectator") == "room_full"
    await bo.guess(1, "RWGG")
    for watcher in crowd:
        await watcher.next("round_ended")
        assert [event["seq"] for event in await watcher.events()] == list(range(1, 8))


class CountingPeer:
    def __init__(self, written):
        self.write = written.append


async def test_a_crowd_is_served_in_slices_so_that_other_rooms_get_their_turn():
    to_player, to_crowd = [], []
    room = connections.Connections()
    room.players[1] = connections.Connection(CountingPeer(to_player), seq=0)
    for _ in range(250):
        room.spectators.add(connections.Connection(CountingPeer(to_crowd), seq=0))
    for viewer in (room.players[1], *room.spectators):
        viewer.caught_up = True

    room.broadcast([Entry(1, b"{}")])
    assert (len(to_player), len(to_crowd)) == (1, 0)
    served_by_turn = []
    for _ in range(4):
        await asyncio.sleep(0)
        served_by_turn.append(len(to_crowd))
    assert served_by_turn == [100, 200, 250, 250]


async def test_in_a_crowd_too_done_follows_a_spectators_own_event(stage, monkeypatch):
    monkeypatch.setattr(connections, "SLICE", 1)
    ada = await stage.create()
    for watcher in [await stage.watch(ada) for _ in range(8)]:
        await watcher.do("chat", text="hi")
        chats = [message for message in watcher.messages if message["type"] == "chat"]
        assert chats and chats[-1]["seq"] == stage.lobby.rooms[ada.room].table.seq

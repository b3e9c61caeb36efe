"""Which card each terminal window of a login shows, to real servers with their own data folders."""

import contextlib
import re
import sys

import pytest

from mastermind_client.network.address import Address
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.cards import saved_cards
from mastermind_server.startup import ServerOptions, run_server
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.replies import Error
from tests.support.programs import LOOPBACK
from tests.support.rooms import Wire, eventually
from tests.support.windows import Windows


class Room:
    """A server, and a room in which Ada, who is not of this login, makes the code."""

    def __init__(self, server, ada):
        self.lobby, self.ada = server.lobby, ada
        self.id = ada.seated["server"]
        self.server = Address("127.0.0.1", server.port)
        self.address = self.server._replace(room=ada.room)

    @property
    def live(self):
        return self.lobby.rooms[self.ada.room]

    @property
    def names(self):
        return [player.name for player in self.live.table.players.values()]

    @property
    def cards(self):
        return [saved.card for saved in saved_cards(self.id)]

    def person(self, card):
        return self.lobby.services.cards.holder(card).person

    def seat_of(self, card):
        return self.live.state.vault.visitor(self.person(card)).seats[-1]

    @property
    def watchers(self):
        return [viewer.person for viewer in self.live.connections.spectators]


@contextlib.asynccontextmanager
async def room_at(folder, **settings):
    folder.mkdir(exist_ok=True)
    async with run_server(ServerOptions(folder, "serve", "127.0.0.1", 0)) as server:
        ada = Wire(await socket_dialer(Address("127.0.0.1", server.port))())
        try:
            await ada.do("create", name="Ada", role="maker", **settings)
            yield Room(server, ada)
        finally:
            await ada.link.close()


@pytest.fixture
async def room(tmp_path):
    async with room_at(tmp_path / "server") as room:
        yield room


@pytest.fixture
async def windows(room, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "kim")
    async with Windows() as windows:
        yield windows


async def card_of_a_stranger(room, name="Di"):
    wire = Wire(await socket_dialer(room.server)())
    await wire.do("join", room=room.ada.room, name=name)
    await wire.link.close()
    return wire.card


def everything_in(home):
    return "".join(path.read_text("utf-8") for path in home.rglob("*.json"))


async def test_a_card_is_kept_for_each_server_and_name_at_any_port(room, windows, tmp_path, home):
    async def visit(room, name):
        await (await windows.enter("join", room.address, "--name", name)).quit()
        return room.cards

    await visit(room, "Bo")
    async with room_at(tmp_path / "other") as other:
        (bo,) = await visit(other, "Bo")
    async with room_at(tmp_path / "other") as moved:
        assert await visit(moved, "BO") == [bo]
        assert moved.seat_of(bo) == 2
        assert len(await visit(moved, "Cy")) == 2
    assert len(room.cards) == 1 and bo not in room.cards
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o77 for path in (home / "cards").iterdir()} == {0}


async def test_two_windows_are_two_players_and_each_finds_its_own_card_again(room, windows):
    first = await windows.enter("join", room.address)
    (own,) = room.cards
    second = await windows.enter("join", room.address)
    assert room.names == ["Ada", "kim", "kim 2"]
    await room.ada.do("ban", name="kim 2")
    assert (await second.error()).code == "removed"
    assert (await windows.start("join", room.address).error()).code == "banned"
    assert len(room.cards) == 2 and room.cards[0] == own and not first.task.done()


async def test_after_a_crash_each_seat_goes_on_with_the_card_that_took_it(room, windows):
    for window in [await windows.enter("join", room.address) for _ in range(2)]:
        await window.crash()
    first, second = room.cards
    again = await windows.enter("join", room.address)
    await again.shows("You are kim 2")
    assert second not in again.text
    again.type("card")
    await again.shows(second)
    watcher = await windows.enter("watch", room.address)
    assert room.watchers == [room.person(first)] and first not in watcher.text


async def test_host_and_join_are_two_players_and_serve_is_the_same_server(windows, home):
    host = await windows.enter("host", *LOOPBACK, "--no-announce")
    guest = await windows.enter("join", re.search(r"mastermind join (\S+)", host.text)[1])
    await host.shows("kim 2 joined")
    await guest.quit()
    await host.quit()
    async with room_at(home) as served:
        hosts, _guests = served.cards
        await windows.enter("join", served.address)
        assert served.seat_of(hosts) == 2


async def test_watching_costs_nobody_their_card_and_a_watcher_plays_with_it(room, windows):
    watcher = await windows.enter("watch", room.address, "--name", "Bo")
    (card,) = room.cards
    player = await windows.enter("join", room.address, "--name", "Bo")
    assert room.cards == [card] and room.seat_of(card) == 2
    await player.quit()
    watcher.type("play")
    await eventually(lambda: room.names == ["Ada", "Bo"])
    assert room.cards == [card] and room.seat_of(card) in room.live.table.players


async def test_a_watcher_who_turns_player_leaves_another_window_its_seat(room, windows):
    watcher = await windows.enter("watch", room.address, "--name", "Bo")
    player = await windows.enter("join", room.address, "--name", "Bo")
    watcher.type("play")
    await player.shows("Bo 2 joined")


@pytest.mark.parametrize("name", [(), ("--name", "Bo")])
async def test_a_ban_follows_someone_who_left_first_but_not_their_sibling(room, windows, name):
    window = await windows.enter("join", room.address, *name)
    banned = room.names[1]
    await window.quit()
    await room.ada.do("ban", name=banned)
    for command in ("join", "watch"):
        assert "banned you" in str(await windows.start(command, room.address, *name).error())
    await windows.enter("join", room.address, "--name", "Cy")


async def test_a_mute_follows_a_player_who_comes_back_to_watch(room, windows):
    window = await windows.enter("join", room.address)
    await room.ada.do("mute", name="kim")
    await window.quit()
    watcher = await windows.enter("watch", room.address)
    watcher.type("say hello")
    await watcher.shows("muted you")
    assert await room.ada.events("chat") == []


async def test_a_projector_outlasts_the_ban_of_a_player_at_its_login(room, windows):
    projector = await windows.enter("watch", room.address)
    player = await windows.enter("join", room.address)
    await room.ada.do("ban", name="kim")
    await player.error()
    await eventually(lambda: room.watchers == [None])
    await card_of_a_stranger(room)
    await projector.shows("Di joined")


async def test_a_projector_is_let_in_though_a_pupil_with_its_logins_name_is_banned(room, windows):
    await card_of_a_stranger(room, "kim")
    await room.ada.do("ban", name="kim")
    await windows.enter("watch", room.address)
    await eventually(lambda: room.watchers == [None])


async def test_a_nameless_watcher_who_has_chatted_is_no_projector(room, windows):
    watcher = await windows.enter("watch", room.address)
    watcher.type("say boo")
    await room.ada.next("chat")
    await room.ada.do("ban", name="kim")
    assert (await watcher.error()).code == "removed"
    assert (await windows.start("watch", room.address).error()).code == "banned"


async def test_a_named_card_gets_its_seat_back_and_is_written_nowhere(room, windows, home):
    card = await card_of_a_stranger(room)
    await (await windows.enter("join", room.address)).crash()
    window = await windows.enter("join", room.address, "--card", card.lower().replace("-", " "))
    await window.shows("You are Di")
    await window.crash()
    assert room.names == ["Ada", "Di", "kim"]
    assert card not in everything_in(home) + window.text


async def test_a_card_from_another_server_is_refused_and_makes_nobody(room, windows, tmp_path):
    async with room_at(tmp_path / "other") as other:
        await (await windows.enter("join", other.address)).quit()
        saved, unknown = other.cards[0], await card_of_a_stranger(other)
    assert "not sent" in str(await windows.start("join", room.address, "--card", saved).error())
    refusal = await windows.start("join", room.address, "--card", unknown).error()
    assert (refusal.code, room.names, room.cards) == ("bad_card", ["Ada"], [])


async def test_a_host_who_moves_to_another_device_keeps_serving(windows, home):
    host = await windows.enter("host", *LOOPBACK, "--no-announce")
    address = re.search(r"mastermind join (\S+)", host.text)[1]
    card = re.search(r'"card":"(.*?)"', everything_in(home / "cards"))[1]
    phone = await windows.enter("join", address, "--card", card)
    await host.shows("Keep this window open")
    await windows.enter("join", address, "--name", "Bo")
    await phone.shows("Bo joined")
    assert not host.task.done()


async def test_a_card_that_cannot_be_saved_still_plays(room, windows, home):
    home.mkdir()
    (home / "cards").touch()
    window = await windows.enter("join", room.address)
    assert "your card is not saved" in window.text


@pytest.mark.parametrize("advice", ["", " --card CARD"])
async def test_a_host_hears_where_results_are_kept_or_why_not(room, windows, advice):
    named = ["--card", await card_of_a_stranger(room)] if advice else []
    host = await windows.enter("host", "--on", room.server, "--role=breaker", "--rounds=1", *named)
    host.type("start")
    host.type("rrrr")
    host.type("resign")
    await host.shows(f'The results are kept. "mastermind league --on {room.server}{advice}"')
    hosted = next(each for each in room.lobby.rooms.values() if each is not room.live)
    hosted.connections.players[1].peer.write(
        encode(Error("records_full", "There is no space left."))
    )
    await host.shows("There is no space left.")


async def test_whoever_asks_to_make_the_code_in_a_led_room_is_told_who_chooses(room, windows):
    leader = Wire(await socket_dialer(room.server)())
    windows.push_async_callback(leader.link.close)
    await leader.do("create", name="Di", role="spectator")
    window = windows.start("join", room.server._replace(room=leader.room), "--role=maker")
    await window.shows("the leader chooses")

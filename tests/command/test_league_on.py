"""`mastermind league --on`: the table of the matches that a server keeps."""

import asyncio
import json

import pytest
import trustme
from websockets.asyncio.server import serve

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import league as command
from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.matches.recorder import keep_matches
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.errors import ConnectionFailed, InvalidInput, ProtocolError, Refusal
from mastermind_shared.protocol.cards import written_card
from mastermind_shared.protocol.commands import Create, Guess, Start
from tests.support.history import fail
from tests.support.matches import new_game, play_round, write_export
from tests.support.programs import run

STRANGERS_CARD = written_card("2" * 15)


@pytest.fixture
async def stage(make_stage):
    return await make_stage(records=SqliteRecords())


@pytest.fixture
def league(capsys):
    """Run the command beside the test's server, and return what it printed."""

    async def printed(address, *words):
        arguments = parse_arguments(["league", "--on", str(address), *map(str, words)])
        await asyncio.to_thread(command.run, arguments)
        return capsys.readouterr()

    return printed


async def play_match(stage, pupils, card=None):
    """Ada leads. `pupils` has each name with its card, and gains the cards that are given out."""
    await stage.wait(5)
    ada = await stage.create(role="spectator", card=card, settings={"rounds": 1})
    wires = {name: await stage.join(ada, name, card=pupils[name]) for name in pupils}
    await ada.do("start")
    for misses, (name, wire) in enumerate(wires.items()):
        pupils[name] = wire.seated["card"]
        for turn, code in enumerate(["RRYY"] * misses + ["RWGG"], start=1):
            await wire.guess(turn, code)
    return ada


def save_card(name, wire):
    with SavedCards(name, fail) as cards:
        cards.keep(wire.seated["server"], wire.seated["card"], playing=True)


def matches_by_name(printed):
    return {player["name"]: player["matches"] for player in json.loads(printed.out)["players"]}


async def test_the_table_and_its_files_are_those_of_the_page(stage, league, tmp_path):
    pupils = {"Bo": None, "Cy": None, "Rude": None}
    card = (await play_match(stage, pupils)).seated["card"]
    ada = await play_match(stage, {"Bobby": pupils["Bo"], "Cy": None, "Ruder": None}, card)
    await ada.do("ban", name="Ruder")

    sheet, page = tmp_path / "term.csv", tmp_path / "term.html"
    printed = await league(stage.address, "--card", card.lower(), "--csv", sheet, "--html", page)
    reader = await stage.connect()
    await reader.do("show_league", card=card)
    assert "Ruder" not in printed.out + sheet.read_text("utf-8") + page.read_text("utf-8")
    assert card not in printed.out + printed.err
    view = next(message for message in reader.messages if message["type"] == "league")["league"]
    assert [line.split() for line in printed.out.splitlines()[2:7]] == [
        [str(row["rank"]), *row["name"].split(), *row["figures"]] for row in view["rows"]
    ]
    merged = await league(stage.address, "--card", card, "--json", "--merge-names")
    assert matches_by_name(merged) == {"Bobby": 2, "Cy": 2, "Rude": 1, "Removed player": 1}


async def test_a_match_that_is_both_saved_and_kept_counts_once(stage, league, home, tmp_path):
    card = (await play_match(stage, {"Bo": None})).seated["card"]
    ada = await stage.session(Create(name="Ada", role="breaker", card=card))
    keep_matches(ada, fail)
    await ada.request(Start())
    await ada.request(Guess(1, 1, "RWGG"))
    older = write_export(play_round(new_game("Bo"), 2), home / "matches" / "older.json")
    words = (stage.address, "--card", card, "--json")
    assert matches_by_name(await league(*words)) == {"Ada": 1, "Bo": 1}
    assert matches_by_name(await league(*words, older.parent)) == {"Ada": 1, "Bo": 2}


async def test_with_no_card_named_the_saved_one_that_has_matches_is_used(stage, league):
    ada = await play_match(stage, {"Bo": None})
    with pytest.raises(InvalidInput, match="No card is saved here"):
        await league(stage.address)
    save_card("Cy", await stage.join(ada, "Cy"))
    save_card("Ada", ada)
    assert matches_by_name(await league(stage.address, "--json")) == {"Bo": 1}
    save_card("Di", await play_match(stage, {"Ed": None}))
    with pytest.raises(InvalidInput, match="several of the cards that are saved here: Ada and Di"):
        await league(stage.address)


async def test_a_card_with_no_matches_is_an_error_unless_files_are_named(stage, league, tmp_path):
    pupils = {"Bo": None}
    await play_match(stage, pupils)
    with pytest.raises(InvalidInput, match="keeps no match for your card"):
        await league(stage.address, "--card", pupils["Bo"])
    path = write_export(play_round(new_game("Cy"), 2), tmp_path / "a.json")
    printed = await league(stage.address, "--card", pupils["Bo"], "--json", path)
    assert matches_by_name(printed) == {"Cy": 1} and "keeps no match" in printed.err


def test_a_folder_may_follow_the_address_or_a_card_that_is_typed_with_spaces():
    card = ["--card", *STRANGERS_CARD.lower().split("-")]
    for words in (["term", *card], [*card, "term"]):
        arguments = parse_arguments(["league", "--on", "127.0.0.1", *words])
        assert arguments.card == STRANGERS_CARD
        assert [str(path) for path in arguments.sources] == ["term"]


async def test_a_card_of_another_server_is_refused(stage, league, monkeypatch):
    monkeypatch.setenv("MASTERMIND_CARD", STRANGERS_CARD)
    with pytest.raises(Refusal, match="not from this server"):
        await league(stage.address)
    with SavedCards("Ada", fail) as cards:
        cards.keep("another server", STRANGERS_CARD, playing=True)
    with pytest.raises(Refusal, match="it was not sent"):
        await league(stage.address)


async def test_a_server_of_another_release_or_none_gets_a_clear_error(league):
    answers = [{"type": "server", "server": "1"}, {"type": "performances", "matches": [{}]}]

    async def answer(socket):
        for each in answers:
            await socket.recv()
            await socket.send(json.dumps(each))
        await socket.wait_closed()

    async with serve(answer, "127.0.0.1", 0) as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        with pytest.raises(ProtocolError, match="cannot be read"):
            await league(address, "--card", STRANGERS_CARD)
    with pytest.raises(ConnectionFailed, match="refused the connection"):
        await league(address, "--card", STRANGERS_CARD)


@pytest.mark.thorough
def test_a_terminal_reads_its_own_matches_over_tls(programs, tmp_path):
    authority, trusted, served = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(served)
    _, address = programs.serve("--cert", served, "--key", served)
    on_server = ("--on", address, "--trust", trusted)
    run("host", *on_server, "--role", "breaker", "--name", "Ada", input="\nresign\n")
    assert "--trust FILE" in run("league", "--on", address, status=1)
    assert "1 match, 1 player" in run("league", *on_server)

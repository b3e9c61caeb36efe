"""A club from a shell: making it, its rooms and its table, and a leader's lost card."""

import asyncio
import io
import json
import re
import sys

import pytest

from mastermind import Refusal, connect, create_room
from mastermind.arguments.parser import parse_arguments
from mastermind.commands import club as club_command
from mastermind.commands import league as league_command
from mastermind.launch.interrupted import interrupted_games
from mastermind_client.network.address import Address
from mastermind_server.startup import ServerOptions, run_server
from mastermind_shared.errors import InvalidInput, UsageError
from mastermind_shared.protocol.club_commands import LARGEST_UPLOAD, UPLOAD_PIECE
from tests.support.programs import run
from tests.support.windows import Windows

NAMES = ["Ada Lovelace", "Bo Li", "Ada Lovelace"]
IN_DOUBT = "Ada Lovelace,Cy Young\nBo Li,Di Prince\n"


class Shell:
    """Runs the commands that only print, beside a server that has this login's data folder."""

    def __init__(self, server, roster, capsys):
        self.address = f"127.0.0.1:{server.port}"
        self.roster = roster
        self._capsys = capsys

    async def run(self, *words):
        arguments = parse_arguments([str(word) for word in words])
        command = {"club": club_command, "league": league_command}[arguments.command]
        await asyncio.to_thread(command.run, arguments)
        return self._capsys.readouterr().out

    async def json(self, *words):
        return json.loads(await self.run(*words, "--json"))

    def new(self, name="Year 7"):
        return "club", "new", name, "--roster", self.roster, "--on", self.address


@pytest.fixture
async def shell(request, home, tmp_path, capsys):
    roster = tmp_path / "roster.csv"
    roster.write_text("\n".join(NAMES))
    password = getattr(request, "param", None)
    async with run_server(
        ServerOptions(home, "serve", "127.0.0.1", 0, password=password)
    ) as server:
        yield Shell(server, roster, capsys)


@pytest.fixture
async def club(shell):
    return await shell.json(*shell.new(), "--name", "Ms Lee")


@pytest.fixture
async def windows(shell):
    async with Windows() as windows:
        yield windows


def card_of(club, place):
    return club["members"][place]["card"]


def room_in(window):
    return re.search(r"mastermind join (\S+)", window.text)[1].rpartition("/")[2]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("host --club 7b", "needs --on"),
        ("league --club 7b", "needs --on"),
        ("host --on 127.0.0.1 --club 7b --password x", "Leave out --password"),
        ("league --on 127.0.0.1 --club 7b --merge-names", "Leave out --merge-names"),
        ("league --on 127.0.0.1 --club 7b term", "Name no file"),
        ("club new 7b --on 127.0.0.1", "required: --roster"),
        ("club card", "required: CLUB"),
        ("watch a/b/c#key=sesame", "not an address"),
    ],
)
def test_bad_usage_says_what_to_change(words, reason):
    with pytest.raises(UsageError, match=reason) as error:
        parse_arguments(words.split())
    assert "sesame" not in str(error.value)


def test_flags_may_come_first():
    assert parse_arguments(["club", "--json", "list"]).json
    words = "--name Lee club new --roster a.csv --on 127.0.0.1 7b"
    arguments = parse_arguments(words.split())
    assert (arguments.club, arguments.player) == ("7b", "Lee")


async def test_a_long_roster_makes_members_in_order_and_a_private_sheet(shell, tmp_path):
    rows = [f"{name};{'1' * UPLOAD_PIECE}" for name in NAMES]
    shell.roster.write_text("\n".join(["Name;Id", *rows]))
    sheet = tmp_path / "cards.html"
    club = await shell.json(*shell.new(), "--sheet", sheet)
    assert list(club) == ["club", "card", "members"]
    assert [member["name"] for member in club["members"]] == NAMES
    assert len({member["shown_as"] for member in club["members"]}) == 3
    assert all(member["card"] in sheet.read_text("utf-8") for member in club["members"])
    assert sys.platform == "win32" or sheet.stat().st_mode & 0o77 == 0
    assert club["card"] in await shell.run(*shell.new("Year 8"))


async def test_nothing_is_made_from_a_doubtful_or_huge_roster_or_for_a_bad_sheet(shell, tmp_path):
    with pytest.raises(InvalidInput, match="Cannot write"):
        await shell.run(*shell.new(), "--sheet", tmp_path / "nowhere" / "cards.html")
    shell.roster.write_text("a" * (LARGEST_UPLOAD + 1))
    with pytest.raises(InvalidInput, match="256 kB"):
        await shell.run(*shell.new())
    shell.roster.write_text(IN_DOUBT)
    with pytest.raises(InvalidInput, match="--column A"):
        await shell.run(*shell.new(), "--sheet", tmp_path / "cards.html")
    assert not (tmp_path / "cards.html").exists()
    assert await shell.json("club") == []
    club = await shell.json(*shell.new(), "--column", "B")
    assert [member["name"] for member in club["members"]] == ["Cy Young", "Di Prince"]


async def test_a_person_chooses_the_column_and_agrees_before_anyone_is_made(shell, monkeypatch):
    shell.roster.write_text(IN_DOUBT)
    monkeypatch.setattr("mastermind.commands.club.new._may_ask", lambda _: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("\nn\nnonsense\nb\n\ny\n"))
    with pytest.raises(InvalidInput, match="Nothing was made"):
        await shell.run(*shell.new())
    await shell.run(*shell.new())
    assert [club["members"] for club in await shell.json("club")] == [["Cy Young", "Di Prince"]]


@pytest.mark.parametrize("shell", ["sesame"], indirect=True)
async def test_a_server_may_ask_for_its_password(shell):
    for wrong in ([], ["--server-password", "barley"]):
        with pytest.raises(Refusal, match="--server-password"):
            await shell.run(*shell.new(), *wrong)
    assert await shell.json(*shell.new(), "--server-password", "sesame")


async def test_a_lesson_needs_no_card_from_the_leader_and_no_name_from_a_member(
    shell, club, windows
):
    of_club = ("--on", shell.address, "--club", "year 7")
    assert await shell.run("league", *of_club) == "No matches yet.\n"
    leader = await windows.enter("host", *of_club, "--role", "spectator", "--rounds", 1)
    bo = await windows.enter("join", shell.address, "--card", card_of(club, 1))
    await bo.shows("You are signed in as Bo Li.")
    await bo.shows("Ms Lee")
    await leader.shows("For a big screen")
    link = re.search(r"\S+/watch#key=\S+", leader.text)[0]
    screen = await windows.enter("watch", link)
    leader.type("start")
    await bo.shows("Guess #1")
    bo.type("resign")
    bo.type("y")
    await leader.shows("kept for the club")
    assert "#key=" not in bo.text + screen.text and "are kept" not in bo.text
    table = await shell.json("league", *of_club)
    assert [player["name"] for player in table["players"]] == ["Bo Li"]
    with pytest.raises(InvalidInput, match="leads no club"):
        await shell.run("league", *of_club, "--card", card_of(club, 1))


async def test_the_next_pupil_at_a_login_is_not_taken_for_the_last(shell, club, windows, home):
    async with create_room(shell.address, "Lee", card=club["card"], club=club["club"]) as leader:
        room = f"{shell.address}/{leader.room}"
        bo = await windows.enter("join", room, "--card", card_of(club, 1))
        await bo.crash()
        assert interrupted_games("") == []
        for command in ("join", "watch"):
            error = await windows.start(command, room).error()
            assert error.code == "not_member" and "--card" in str(error)
        for place, name in ((0, "Ada Lovelace"), (1, "Bo Li")):
            window = await windows.enter("join", room, "--card", card_of(club, place))
            await window.shows(f"You are signed in as {name}.")
    saved = "".join(path.read_text("utf-8") for path in home.rglob("*.json"))
    assert not any(member["card"] in saved for member in club["members"])


async def test_an_early_member_waits_for_the_room(shell, club, windows, monkeypatch):
    finding = "mastermind_client.terminal.flows.connect.find_room"
    monkeypatch.setattr(f"{finding}._SECONDS_BETWEEN_SEARCHES", 0.05)
    bo = windows.start("join", shell.address, "--card", card_of(club, 1))
    await bo.shows("Waiting for a room to open in Year 7.")
    async with create_room(shell.address, "Lee", card=club["card"], club="Year 7"):
        await bo.shows("You are signed in as Bo Li.")


async def test_a_host_resumes_only_a_room_of_that_club(shell, club, windows):
    host = ("host", "--on", shell.address, "--name", "Ms Lee")
    ordinary = await windows.enter(*host)
    await ordinary.crash()
    lesson = await windows.enter(*host, "--club", club["club"])
    await lesson.crash()
    assert room_in(lesson) != room_in(ordinary)
    await windows.start(*host, "--club", club["club"]).shows(f"Room {room_in(lesson)} was inter")


async def test_a_program_joins_with_a_card_alone(shell, club):
    async with create_room(shell.address, "Lee", card=club["card"], club="Year 7") as leader:
        async with connect(shell.address, card=card_of(club, 0)) as ada:
            assert (ada.room, ada.seat) == (leader.room, 2)
        with pytest.raises(Refusal) as refusal:
            async with connect(f"{shell.address}/{leader.room}", "Eve"):
                pass
        assert refusal.value.code == "not_member"


async def test_a_locked_out_leader_gets_a_new_card(shell, club):
    assert f"{club['club']}  Year 7: 3 members, led by Ms Lee" in await shell.run("club", "list")
    given = await shell.json("club", "card", "Year 7")
    assert (given["leader"], given["clubs"]) == ("Ms Lee", ["Year 7"])
    league = ("league", "--on", shell.address, "--club", "Year 7")
    with pytest.raises(InvalidInput, match="No card that is saved here leads"):
        await shell.run(*league)
    assert (await shell.json(*league, "--card", given["card"]))["matches"] == 0


def test_a_big_screens_key_is_read_from_its_link_and_never_shown():
    address = Address.parse("http://127.0.0.1:7326/KQTZ/watch#key=a-B_c")
    assert (str(address), address.screen_key) == ("127.0.0.1/KQTZ", "a-B_c")


@pytest.mark.thorough
def test_a_machine_with_no_server_has_no_clubs_and_gets_no_files(home):
    assert "There is no club" in run("club")
    run("club", "card", "Year 7", status=1)
    assert not home.exists()

"""`--public-url` and the server's password, from the command line."""

import json
import re
from argparse import ArgumentTypeError

import pytest

import mastermind
from mastermind.arguments.values import public_url
from mastermind_client.network.address import Address
from tests.support.http import request
from tests.support.programs import LOOPBACK, run

PUBLIC = "https://games.example.org"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://games.example.org", "https://games.example.org/"),
        (" HTTPS://Games.Example.ORG.:443// ", "https://games.example.org/"),
        ("games.example.org/", "https://games.example.org/"),
        ("http://games.example.org:80", "http://games.example.org/"),
        ("https://games.example.org:8443", "https://games.example.org:8443/"),
        ("http://100.87.74.78:7326", "http://100.87.74.78:7326/"),
        ("http://[FD00:0::1]:7326", "http://[fd00::1]:7326/"),
        ("https://würfel.example", "https://xn--wrfel-kva.example/"),
    ],
)
def test_an_address_is_read_as_people_type_it_and_a_terminal_can_join_it(typed, meant):
    assert public_url(typed) == meant
    room = Address.parse(f"{meant}KQTZ")
    assert room.web_address == f"{meant}KQTZ"
    assert Address.parse(str(room)) == room


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("https://example.org/games", "cannot live under a path. Give https://example.org/"),
        ("example.org/KQTZ", "cannot live under a path"),
        ("https://example.org?x=1", "more than a server's name"),
        ("100.87.74.78", "must start with http:// or https://"),
        ("example.org:7326", "must start with"),
        ("den.local", "must start with"),
        ("wss://example.org", "must start with"),
        ("https://ada:sesame@example.org", "cannot have a login"),
        *[
            (typed, "not an address that a friend can open")
            for typed in ("", "https://", "http://0.0.0.0", "https://a b.org", "http://[::1")
        ],
        *[(f"http://a.org:{port}", "not an address") for port in ("0", "65536", "x")],
    ],
)
def test_any_other_is_refused_with_advice(typed, advice):
    with pytest.raises(ArgumentTypeError, match=re.escape(advice)) as refusal:
        public_url(typed)
    assert "sesame" not in str(refusal.value)


@pytest.mark.thorough
def test_every_terminal_invites_to_the_public_address(programs):
    server, address = programs.serve("--public-url", "Games.Example.org/")
    server.shows(f"host --on {PUBLIC}\n.*join {PUBLIC}\nIn a browser: +{PUBLIC}/\n")
    ada = programs.piped("host", "--on", address, "--name", "Ada")
    room = ada.shows(f"mastermind join {PUBLIC}/([A-Z]{{4}})\n")[1]
    bo = programs.piped("join", f"{address}/{room}", "--name", "Bo")
    bo.shows(f"Or open: +{PUBLIC}/{room}\n")
    assert "127.0.0.1" not in ada.text
    invitation = request(Address.parse(address).port, f"/{room}/invitation.json")
    assert json.loads(invitation.body)["address"] == f"{PUBLIC}/{room}"


@pytest.mark.thorough
def test_so_does_a_host_and_without_a_page_it_offers_none(programs):
    ada = programs.piped("host", *LOOPBACK, "--public-url", PUBLIC, "--no-web")
    ada.shows(f"join {PUBLIC}/[A-Z]{{4}}\nTo watch: mastermind watch {PUBLIC}/")
    assert "127.0.0.1" not in ada.text


@pytest.mark.thorough
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_a_tunnels_long_address_is_shown_whole(programs, size):
    tunnel = "https://oklahoma-solo-younger-truck.trycloudflare.com"
    ada = programs.terminal("host", *LOOPBACK, "--public-url", tunnel, size=size)
    ada.until(lambda: len(re.findall(f"{tunnel}/[A-Z]{{4}} ", ada.text)) == 3)


@pytest.mark.thorough
def test_the_servers_password_is_asked_of_a_host_and_never_shown(programs, monkeypatch):
    monkeypatch.setenv("MASTERMIND_PASSWORD", "sesame")
    server, address = programs.serve("--log-level", "debug")
    monkeypatch.delenv("MASTERMIND_PASSWORD")
    assert "MASTERMIND_PASSWORD" in run("host", "--on", address, "--password", "sesame", status=1)
    assert "not this server's" in run("host", "--on", address, "--server-password=rye", status=1)

    ada = programs.terminal("host", "--on", address, "--name", "Ada")
    ada.shows("Server's password:")
    ada.type("barley")
    ada.shows("not this server's password")
    ada.type("sesame")
    programs.piped("join", ada.address, "--name", "Bo")
    ada.shows("Bo")

    solo = ("host", "--on", address, "--role", "breaker", "--name", "Cy")
    assert "The code was" in run(*solo, input="\nresign\n", env={"MASTERMIND_PASSWORD": "sesame"})
    server.shows("wrong_server_password")
    assert not re.search("sesame|barley", server.text + ada.output)


@pytest.mark.thorough
async def test_a_program_gives_it_too(programs):
    _server, address = programs.serve("--password", "sesame")
    with pytest.raises(mastermind.Refusal) as refusal:
        async with mastermind.create_room(address, "Ada"):
            pass
    assert refusal.value.code == "server_password_required"
    async with (
        mastermind.create_room(address, "Ada", server_password="sesame") as ada,
        mastermind.connect(f"{address}/{ada.room}", "Bo") as bo,
    ):
        assert bo.seat == 2


@pytest.mark.thorough
def test_a_password_that_nobody_could_type_does_not_start_an_open_server():
    assert "1 to 200 characters" in run("serve", *LOOPBACK, "--password", " ", status=2)
    refusal = run("serve", *LOOPBACK, env={"MASTERMIND_PASSWORD": "sesame\x1b"}, status=1)
    assert "MASTERMIND_PASSWORD cannot be used" in refusal and "sesame" not in refusal

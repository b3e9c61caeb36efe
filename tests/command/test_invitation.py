"""How the command invites browsers: its flags, the web address, and the QR code on a terminal."""

import json
import re
import sys

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind_client.network.address import Address
from mastermind_shared.errors import UsageError
from tests.support.http import request
from tests.support.programs import LOOPBACK
from tests.support.qr import scan_terminal

WEB_ADDRESS = r"(http://127\.0\.0\.1:\d+/[A-Z]{4})\s"


def shows_code(terminal, address):
    terminal.until(lambda: scan_terminal(terminal.screen, dark=True) == [address])
    assert scan_terminal(terminal.screen, dark=False) == [address]


@pytest.mark.parametrize(
    ("flags", "env", "size"),
    [
        ([], {}, (80, 24)),
        ([], {"NO_COLOR": "1"}, (80, 24)),
        ([], {"TERM": "linux"}, (80, 24)),
        (["--ascii"], {"NO_COLOR": "1"}, (120, 40)),
    ],
)
def test_the_hosts_code_scans_on_a_dark_and_a_light_terminal(programs, flags, env, size):
    host = programs.terminal("host", *LOOPBACK, *flags, env=env, size=size)
    shows_code(host, host.shows(WEB_ADDRESS)[1])
    if "NO_COLOR" in env:
        cells = [cell for row in host.screen.buffer.values() for cell in row.values()]
        assert {cell.fg for cell in cells} == {"default", "black"}


def test_a_guest_can_invite_others_during_play(programs):
    host = programs.piped("host", *LOOPBACK, "--role", "spectator")
    address = host.shows(WEB_ADDRESS)[1]
    guest = programs.terminal("join", address, "--name", "Bo")
    shows_code(guest, address)
    host.type("start")
    guest.shows("Guess #1")
    guest.until(lambda: scan_terminal(guest.screen, dark=True) == [])
    guest.press("\x11")
    shows_code(guest, address)
    host.type("invite")
    host.shows(f"(?s)Invite friends to room.*{re.escape(address)}")


def test_with_no_web_nobody_is_shown_a_web_address(programs):
    host = programs.piped("host", *LOOPBACK, "--no-web")
    guest = programs.piped("join", host.address, "--name", "Bo")
    guest.shows("Here:")
    assert "http" not in host.text + guest.text
    assert request(Address.parse(host.address).port, "/").status == 404


def test_serve_prints_its_web_address_and_answers_to_the_allowed_names(programs):
    server, address = programs.serve("--allow-host", "A.test", "--allow-host", "bücher.test")
    server.shows(rf"In a browser: +http://{address}/\s")
    port = Address.parse(address).port
    names = ["a.test", "xn--bcher-kva.test", "c.test"]
    assert [request(port, "/", {"Host": name}).status for name in names] == [200, 200, 403]


@pytest.mark.parametrize("name", ["https://a.test", "a.test:443", "*", "", "a..test"])
def test_an_allowed_host_is_a_bare_name(name):
    with pytest.raises(UsageError, match="Give the name alone"):
        parse_arguments(["serve", "--allow-host", name])


@pytest.mark.skipif(sys.platform == "win32", reason="The mock browser is a shell script.")
def test_serve_opens_the_page_in_a_browser(programs, tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "The browser opened $1"\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    server, address = programs.serve("--open")
    server.shows(rf"The browser opened http://{address}/\s")


@pytest.mark.parametrize("flag", ["--no-web", "--allow-host=a.test"])
def test_a_host_is_resumed_with_its_web_flags(programs, home, flag):
    host = programs.piped("host", *LOOPBACK, flag)
    host.shows("Here:")
    (seat,) = host.until(lambda: list(home.glob("seats/*.json")))
    assert flag in json.loads(seat.read_text())["command"]

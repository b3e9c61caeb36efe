"""Which browsers are let in. Every request goes to the test's own server, whatever it is called."""

import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.http import fetch

BROWSER = "Mozilla/5.0 (X11; Linux x86_64)"


async def handshake(stage, name, *, agent=BROWSER, origin=None):
    """The status and text that a websocket gets when it calls the server by this name."""
    link = socket.create_connection(("127.0.0.1", stage.port))
    try:
        async with connect(
            f"ws://{name}:7326/v1",
            sock=link,
            origin=origin or f"http://{name}:7326",
            user_agent_header=agent,
        ):
            return 101, ""
    except InvalidStatus as refusal:
        return refusal.response.status_code, refusal.response.body.decode()


@pytest.mark.parametrize(
    "name", ["192.168.1.5", "[::1]", "localhost", "den", "den.local", "den.home", "LAN.test."]
)
async def test_addresses_and_the_servers_own_names_are_accepted(make_stage, monkeypatch, name):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.home")
    stage = await make_stage(web=True)
    assert (await fetch(stage.port, "/", {"Host": f"{name}:7326"})).status == 200
    assert await handshake(stage, name) == (101, "")


@pytest.mark.parametrize("name", ["other.test", "127.0.0.1.other.test", "lan.test.other.test"])
async def test_another_name_that_leads_here_is_refused_with_the_remedy(make_stage, name):
    stage = await make_stage(web=True)
    status, text = await handshake(stage, name)
    assert status == 403
    assert f'"{name}"' in text and "--allow-host" in text
    for path in ("/", "/catalog.json", "/AAAA", "/AAAA/invitation.json", "/static/index.html"):
        page = await fetch(stage.port, path, {"Host": name})
        assert (page.status, page.body.decode()) == (403, text)
    assert (await fetch(stage.port, "/health", {"Host": name})).status == 200


@pytest.mark.parametrize("host", ["", "[::1", "localhost:x", "me@localhost", "localhost/x"])
async def test_a_malformed_host_is_refused(make_stage, host):
    stage = await make_stage(web=True)
    assert (await fetch(stage.port, "/", {"Host": host})).status == 403


@pytest.mark.parametrize("web", [True, False])
async def test_a_program_that_sends_an_origin_may_use_any_name(make_stage, web):
    stage = await make_stage(web=web)
    assert await handshake(stage, "other.test", agent="websocket-client") == (101, "")


async def test_a_page_of_another_site_is_refused(make_stage):
    stage = await make_stage(web=True)
    refusal = await handshake(stage, "127.0.0.1", origin="http://lan.test:7326")
    assert refusal == (403, "Pages of other sites may not connect.\n")


async def test_without_the_page_no_browser_gets_in(make_stage):
    stage = await make_stage(web=False)
    status, text = await handshake(stage, "127.0.0.1")
    assert status == 403 and "--no-web" in text
    assert (await fetch(stage.port, "/")).status == 404


async def test_the_public_address_is_let_in_whatever_host_a_proxy_passes(make_stage):
    public = "https://games.example.org"
    stage = await make_stage(web=True, public_url=f"{public}/")
    for name in ("games.example.org", "127.0.0.1", "backend"):
        assert await handshake(stage, name, origin=public) == (101, "")
    assert (await fetch(stage.port, "/", {"Host": "Games.Example.org"})).status == 200
    forwarded = {"Host": "backend", "X-Forwarded-Host": "games.example.org"}
    assert (await fetch(stage.port, "/", forwarded)).status == 200
    assert await handshake(stage, "127.0.0.1") == (101, "")


async def test_a_public_address_lets_in_no_other_site(make_stage):
    stage = await make_stage(web=True, public_url="https://games.example.org/")
    assert (await handshake(stage, "other.test"))[0] == 403
    assert (await fetch(stage.port, "/", {"Host": "other.test"})).status == 403
    for origin in ("https://games.example.org:8443", "https://games.example.org.test", "null"):
        assert (await handshake(stage, "games.example.org", origin=origin))[0] == 403

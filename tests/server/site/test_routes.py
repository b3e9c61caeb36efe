"""What a browser is sent for each address."""

import gzip
import json
import re
import struct
from dataclasses import replace
from urllib.parse import urljoin

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from mastermind_client import PAGE_FOLDER
from mastermind_server.site.files import read_files
from mastermind_shared.language import ENGLISH
from tests.support.http import fetch
from tests.support.kept import Reader
from tests.support.qr import scan_rows

INDEX = read_files(PAGE_FOLDER, ENGLISH)["index.html"].body


@pytest.fixture
async def stage(make_stage):
    return await make_stage(web=True)


async def test_the_lobby_a_room_and_its_big_screen_are_one_page(stage):
    room = (await stage.create()).room
    big_screens = (f"/{room}/watch", f"/{room}/WATCH")
    for path in ("/", "/?from=chat", f"/{room}", f"/{room.lower()}/", *big_screens):
        page = await fetch(stage.port, path)
        assert (page.status, page.body) == (200, INDEX)
        assert page.headers["Content-Type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize("path", ["/my/matches?page=2", "/my/matches/m-4f", "/my/league"])
async def test_your_matches_can_be_reloaded_at_each_of_its_addresses(stage, path):
    page = await fetch(stage.port, path)
    assert (page.status, page.body) == (200, INDEX)


@pytest.mark.parametrize(
    "path", ["/club", "/club/ID", "/club/ID/homework/ID/2", "/club/ID/play/ID/1"]
)
async def test_every_address_of_a_club_is_the_same_page_and_holds_nothing_of_it(stage, path):
    page = await fetch(stage.port, path)
    assert (page.status, page.body) == (200, INDEX)


@pytest.mark.parametrize(
    ("name", "content_type"), [("page.js", "text/javascript"), ("page.css", "text/css")]
)
async def test_the_bundle_is_served_as_it_is(stage, name, content_type):
    file = await fetch(stage.port, f"/static/{name}")
    assert (file.status, file.headers.get_content_type()) == (200, content_type)
    assert file.body == (PAGE_FOLDER / name).read_bytes()


async def test_the_page_names_a_manifest_and_icons_that_are_served(stage):
    links = dict(re.findall(r'<link rel="([^"]+)" href="([^"]+)"', INDEX.decode()))
    answer = await fetch(stage.port, links["manifest"])
    assert answer.headers["Content-Type"] == "application/manifest+json"
    manifest = json.loads(answer.body)
    assert (manifest["start_url"], manifest["scope"]) == ("/", "/")
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    for icon in [*manifest["icons"], {"src": links["apple-touch-icon"], "sizes": "180x180"}]:
        picture = await fetch(stage.port, urljoin(links["manifest"], icon["src"]))
        assert (picture.status, picture.headers["Content-Type"]) == (200, "image/png")
        width, height = struct.unpack_from(">II", picture.body, offset=16)
        assert f"{width}x{height}" == icon["sizes"]


async def test_the_sources_of_the_bundle_are_not_served(stage):
    assert (await fetch(stage.port, "/static/main.js")).status == 404


async def test_an_unknown_room_gets_the_page_with_404_even_if_it_is_cached(stage):
    etag = (await fetch(stage.port, "/")).headers["ETag"]
    page = await fetch(stage.port, "/AAAA", {"If-None-Match": etag})
    assert (page.status, page.body) == (404, INDEX)


@pytest.mark.parametrize(
    "path", ["/static/../__init__.py", "/static/", "/favicon.ico", "/AAAA/invitation.json"]
)
async def test_anything_else_is_not_found(stage, path):
    answer = await fetch(stage.port, path)
    assert (answer.status, answer.headers.get_content_type()) == (404, "text/plain")


@pytest.mark.parametrize("path", ["/", "/v2", "/catalog.json"])
async def test_a_handshake_at_another_path_is_not_found(stage, path):
    with pytest.raises(InvalidStatus, match="404"):
        await connect(f"ws://127.0.0.1:{stage.port}{path}", proxy=None)


async def test_a_file_is_gzipped_for_those_who_accept_it(stage):
    packed = await fetch(stage.port, "/static/index.html", {"Accept-Encoding": "br, gzip;q=0.5"})
    assert (packed.headers["Content-Encoding"], gzip.decompress(packed.body)) == ("gzip", INDEX)
    assert (await fetch(stage.port, "/", {"Accept-Encoding": "gzip; q=0.0"})).body == INDEX


async def test_a_cached_file_is_not_sent_again(stage):
    head = await fetch(stage.port, "/", method="HEAD")
    assert (head.status, int(head.headers["Content-Length"])) == (200, len(INDEX))
    again = await fetch(stage.port, "/", {"If-None-Match": f'"old", {head.headers["ETag"]}'})
    assert (again.status, again.headers["ETag"]) == (304, head.headers["ETag"])
    assert (await fetch(stage.port, "/", {"If-None-Match": '"old"'})).body == INDEX


async def test_nothing_can_be_posted(stage):
    answer = await fetch(stage.port, "/", method="DELETE")
    assert (answer.status, answer.headers["Allow"]) == (405, "GET, HEAD")


async def test_the_page_loads_only_its_own_files_and_is_never_moved_to_https(stage):
    headers = (await fetch(stage.port, "/")).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "upgrade-insecure-requests" not in headers["Content-Security-Policy"]
    assert "Strict-Transport-Security" not in headers


def test_the_etag_of_the_index_covers_every_file(tmp_path):
    (tmp_path / "index.html").write_text("page")
    (tmp_path / "a.js").write_text("one")
    before = read_files(tmp_path, ENGLISH)
    assert before["a.js"].content_type == "text/javascript; charset=utf-8"
    assert read_files(tmp_path, ENGLISH) == before
    (tmp_path / "a.js").write_text("two")
    assert read_files(tmp_path, ENGLISH)["index.html"].etag != before["index.html"].etag


async def test_every_limit_and_choice_in_the_catalog_opens_a_room(stage):
    catalog = json.loads((await fetch(stage.port, "/catalog.json")).body)
    for field in catalog["fields"]:
        values = {
            "number": [field["least"], field["most"]],
            "choice": [choice["value"] for choice in field["choices"]],
            "switch": [True, False],
            "text": ["RYBGPO"],
        }
        for value in [*values[field["kind"]], field["default"]]:
            chosen = {field["key"]: value} | ({"solo": True} if field["scope"] == "solo" else {})
            await stage.create(role="breaker", **{field["part"]: chosen})


@pytest.mark.parametrize(
    ("headers", "server"),
    [
        ({}, "http://192.168.1.5:{port}"),
        ({"Host": "localhost:80"}, "http://192.168.1.5:{port}"),
        ({"Host": "10.0.0.7:7326"}, "http://10.0.0.7:7326"),
        ({"Host": "LAN.test", "X-Forwarded-Proto": "https"}, "https://lan.test"),
    ],
)
async def test_the_invitation_has_an_address_that_guests_can_use(stage, headers, server):
    stage.lobby.services = replace(stage.lobby.services, hosts=("192.168.1.5", "fd00::5"))
    room = (await stage.create()).room
    answer = await fetch(stage.port, f"/{room.lower()}/invitation.json", headers)
    invitation = json.loads(answer.body)
    address = f"{server.format(port=stage.port)}/{room}"
    assert (invitation["address"], scan_rows(invitation["qr"])) == (address, [address])


async def test_a_card_that_is_shown_on_the_host_has_an_address_that_a_phone_can_use(stage):
    stage.lobby.services = replace(stage.lobby.services, hosts=("192.168.1.5",))
    card = (await stage.create()).card
    shown = await Reader(stage, card).ask("show_card")
    assert scan_rows(shown["qr"]) == [f"http://192.168.1.5:{stage.port}/#card={card}"]

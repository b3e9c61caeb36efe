import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.arguments.parser import parse_arguments
from mastermind_client.network.address import Address
from mastermind_shared.errors import InvalidInput, UsageError

ROOM = Address("127.0.0.1", 7326, "KQTZ")


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.5", Address("192.168.1.5")),
        (" ada.local:9000/kqtz ", Address("ada.local", 9000, "KQTZ")),
        ("ws://host/v1", Address("host")),
        ("wss://host:443/KQTZ/", Address("host", 443, "KQTZ", secure=True)),
        ("[::1]:9000/KQTZ", Address("::1", 9000, "KQTZ")),
        ("::1", Address("::1")),
        ("kqtz", Address(room="KQTZ")),
        ("luna", Address("luna")),
        ("http://host", Address("host", 80)),
        ("https://games.example.org/kqtz", Address("games.example.org", 443, "KQTZ", secure=True)),
        ("wss://host", Address("host", secure=True)),
        ("http://[::1]:9000/KQTZ/watch", Address("::1", 9000, "KQTZ")),
        ("fe80::1/KQTZ", Address("fe80::1", room="KQTZ")),
        ("::1 KQTZ", Address("::1", room="KQTZ")),
        ("host 9000", Address("host", 9000)),
        ("watch", Address("watch")),
        ("ｋｑｔｚ", Address(room="KQTZ")),
        ("mastermind join KQTZ", Address(room="KQTZ")),
    ],
)
def test_an_address_reads_and_writes(text, address):
    assert Address.parse(text) == address == Address.parse(str(address))


@pytest.mark.parametrize(
    "text",
    ["", "host:99999", "host:x", "ftp://host", "a b", "[::1", "h/a/b", "h/BCDF KQTZ", "me@host"],
)
def test_anything_else_is_refused_with_the_form(text):
    with pytest.raises(InvalidInput, match="HOST"):
        Address.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "http://127.0.0.1:7326/KQTZ",
        "HTTP://127.0.0.1:7326/kqtz/watch/",
        "http://127.0.0.1:7326/KQTZ?from=chat#top",
        "１２７。０。０。１：７３２６／ＫＱＴＺ",
        "127.0.0.1 kqtz",
        "KQTZ 127.0.0.1",
        "127.0.0.1 7326 KQTZ",
        "127.0.0.1 : 7326 / KQTZ",
        "127.0.0.1\\KQTZ",
        "“127.0.0.1/KQTZ”",
        "<http://127.0.0.1:7326/KQTZ>.",
        "\u200e127.0.0.1/KQTZ\r\n",
        "mastermind join 127.0.0.1/KQTZ",
        "$ python -m mastermind watch '127.0.0.1/KQTZ' --name Bo",
        "Friends join with: `mastermind join 127.0.0.1/KQTZ`",
    ],
)
def test_an_address_is_read_as_people_paste_it(text):
    assert Address.parse(text) == ROOM


@given(st.text() | st.text("htps:/[]%.1 ?#@：。KQTZ"))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(InvalidInput):
        Address.parse(text)


@pytest.mark.parametrize("command", ["join", "watch", "rooms"])
def test_the_host_and_the_room_may_be_two_arguments(command):
    assert parse_arguments([command, "127.0.0.1", "kqtz"]).address == ROOM
    assert parse_arguments([command, "--trust", "a.pem", "127.0.0.1", "kqtz"]).address == ROOM
    assert parse_arguments([command]).address is None
    with pytest.raises(UsageError, match="not an address"):
        parse_arguments([command, "a", "b"])


def test_hosting_on_a_server_takes_the_same_forms():
    for words in (["http://127.0.0.1:9000/"], ["127.0.0.1", "9000"]):
        assert parse_arguments(["host", "--on", *words, "--hints"]).on == Address("127.0.0.1", 9000)


@pytest.mark.parametrize("text", ["{}", "{}/KQTZ", "{} KQTZ", "http://{}:7326", "my host #card={}"])
def test_a_card_is_never_looked_up_as_a_host_or_quoted(text):
    card = "J3W4-CKCH-YDCT-YRP7"
    with pytest.raises(InvalidInput) as error:
        Address.parse(text.format(card))
    assert "CKCH" not in str(error.value)

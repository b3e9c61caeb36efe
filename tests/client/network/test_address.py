import pytest

from mastermind_client.network.address import Address
from mastermind_shared.errors import InvalidInput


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
    ],
)
def test_an_address_reads_and_writes(text, address):
    assert Address.parse(text) == address == Address.parse(str(address))


@pytest.mark.parametrize(
    "text", ["", "host:99999", "host:x", "http://host", "a b", "[::1", "h/a/b"]
)
def test_anything_else_is_refused_with_the_form(text):
    with pytest.raises(InvalidInput, match="HOST"):
        Address.parse(text)

"""Whose word is taken for a client's address."""

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from mastermind_server.transport.proxies import TrustedProxies
from mastermind_shared.errors import MastermindError


@pytest.mark.parametrize(
    ("sender", "forwarded", "client"),
    [
        ("10.0.0.1", ["192.0.2.7"], "192.0.2.7"),
        ("192.0.2.9", ["192.0.2.7"], "192.0.2.9"),
        ("10.0.0.1", ["127.0.0.1, 192.0.2.7"], "192.0.2.7"),
        ("10.0.0.1", ["127.0.0.1", "192.0.2.7"], "192.0.2.7"),
        ("10.0.0.1", ["192.0.2.1, 192.0.2.7, 10.1.0.5"], "192.0.2.7"),
        ("10.0.0.1", ["::ffff:192.0.2.7"], "192.0.2.7"),
        ("10.0.0.1", ["FD00:0::1%anything"], "fd00::1"),
        ("10.0.0.1", ["2001:db8:1:2::7"], "2001:db8:1:2::/64"),
        ("2001:db8:1:2::8", [], "2001:db8:1:2::/64"),
        ("10.0.0.1", ["192.0.2.7, nonsense"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("::1", ["192.0.2.7"], "::1"),
    ],
)
def test_only_a_trusted_proxy_names_the_client(sender, forwarded, client):
    request = Request("/v1", Headers([("X-Forwarded-For", value) for value in forwarded]))
    proxies = TrustedProxies(["10.0.0.1", "10.1.0.0/24"])
    assert proxies.client_address(request, sender) == client


def test_a_proxy_must_be_given_by_its_address():
    with pytest.raises(MastermindError, match=r"proxy\.example.*IP address"):
        TrustedProxies(["proxy.example"])

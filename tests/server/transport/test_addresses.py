import errno
import socket
from types import SimpleNamespace

import ifaddr
import pytest

from mastermind_server.transport.interfaces import reachable_addresses
from mastermind_server.transport.sockets import listen


@pytest.fixture
def adapters(monkeypatch):
    found = {
        "lo": "127.0.1.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "eth1": ("fe80::1", 0, 2),
        "eth0": ("fd00::5", 0, 0),
        "wlan0": "192.168.1.5",
    }
    fakes = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: fakes)


def test_the_likeliest_address_comes_first(adapters):
    assert reachable_addresses(["0.0.0.0", "::"]) == [
        "192.168.1.5",
        "fd00::5",
        "10.8.0.2",
        "172.17.0.1",
    ]


def test_only_bound_addresses_are_offered(adapters):
    assert reachable_addresses(["10.8.0.2"]) == ["10.8.0.2"]
    assert reachable_addresses(["127.0.0.1"]) == []


@pytest.mark.parametrize("ipv6", [True, False])
def test_both_families_share_one_port_and_ipv6_is_optional(monkeypatch, ipv6):
    def create_server(address, family, backlog):
        if family == socket.AF_INET6 and not ipv6:
            raise OSError(errno.EAFNOSUPPORT, "no IPv6")
        return SimpleNamespace(
            setsockopt=lambda *_: None, getsockname=lambda: (address[0], address[1] or 4242)
        )

    monkeypatch.setattr(socket, "create_server", create_server)
    bound = [listener.getsockname() for listener in listen(None, 0)]
    assert bound == [("0.0.0.0", 4242), ("::", 4242)][: 1 + ipv6]

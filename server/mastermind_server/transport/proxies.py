"""Whose word is taken for a client's address."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from websockets.http11 import Request

from mastermind_server.addresses import counted_address
from mastermind_shared.errors import MastermindError
from mastermind_shared.text import quoted


class TrustedProxies:
    def __init__(self, addresses: Iterable[str] = ()) -> None:
        """Each is an IP address, or a network such as 10.0.0.0/24."""
        self._networks = []
        for address in addresses:
            try:
                self._networks.append(ip_network(address.strip(), strict=False))
            except ValueError:
                raise MastermindError(
                    f"--trusted-proxy cannot take {quoted(address)}. Give the proxy's IP address, "
                    "such as 127.0.0.1, or its network, such as 10.0.0.0/24."
                ) from None

    def includes(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self._networks)

    def client_address(self, request: Request, sender: str) -> str:
        """Who a request is from: its sender or, if that is a trusted proxy, whoever it names.

        Each proxy adds the address that it heard from to the end of `X-Forwarded-For`. Whatever
        stands before the last address that is not a trusted proxy's may be the client's invention.
        """
        hops = ",".join(request.headers.get_all("X-Forwarded-For")).split(",")
        client = sender
        while hops and self.includes(client):
            try:
                client = str(_plain_form(ip_address(hops.pop().strip())))
            except ValueError:
                break
        return counted_address(client)


def _plain_form(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """A proxy that listens on IPv6 may write 10.0.0.1 as ::ffff:10.0.0.1."""
    if isinstance(address, IPv6Address):
        return address.ipv4_mapped or IPv6Address(address.packed)
    return address

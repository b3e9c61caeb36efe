"""Clients' addresses, as limits and bans count them."""

from ipaddress import ip_address, ip_network

IN_PROCESS = "this process"
"""The address of a host's own seat, and of a solo player."""
LOOPBACK = ("127.0.0.1", "::1")

_PUBLIC_IPV6 = ip_network("2000::/3")


def counted_address(address: str) -> str:
    """An address or, for a public IPv6 one, its /64, since one client may use any address in it."""
    parsed = ip_address(address)
    if parsed in _PUBLIC_IPV6:
        return str(ip_network((parsed, 64), strict=False))
    return address


def share_machine(one: str, other: str) -> bool:
    """Whether two clients have one address, or are both on the server's own machine."""
    here = (IN_PROCESS, *LOOPBACK)
    return one == other or (one in here and other in here)

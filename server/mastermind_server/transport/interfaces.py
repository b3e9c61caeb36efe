"""The addresses at which friends can reach this machine. Finding them sends no packet."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr

_CONTAINER_PREFIXES = ("docker", "br-", "veth", "lxc", "lxd", "cni", "podman")
_VIRTUAL_MACHINE_PREFIXES = ("virbr", "vmnet", "vboxnet", "bridge")
_TUNNEL_PREFIXES = ("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "awdl", "llw")
_VIRTUAL_PREFIXES = _CONTAINER_PREFIXES + _VIRTUAL_MACHINE_PREFIXES + _TUNNEL_PREFIXES
_VIRTUAL_WORDS = ("virtual", "vpn", "vmware", "wireguard", "tunnel")
_HOME_NETWORK = IPv4Network("192.168.0.0/16")
_OFFICE_NETWORK = IPv4Network("10.0.0.0/8")


def reachable_addresses(bound: Iterable[str]) -> list[str]:
    """What sockets bound to these addresses answer on, likeliest first, without loopback."""
    listening = {ip_address(_without_zone(address)) for address in bound}
    versions_on_every_interface = {each.version for each in listening if each.is_unspecified}
    ranked = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = _address_of(entry)
            is_served = address in listening or address.version in versions_on_every_interface
            if is_served and _is_usable(address):
                ranked.append((_unlikeliness(adapter.nice_name, address), str(address)))
    likeliest_first = [address for _rank, address in sorted(ranked)]
    return list(dict.fromkeys(likeliest_first))  # Two adapters may share an address.


def networks_of(addresses: list[str]) -> list[IPv4Network]:
    """The networks that these IPv4 addresses of this machine are on."""
    networks = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if entry.ip in addresses:
                networks.append(IPv4Network((entry.ip, entry.network_prefix), strict=False))
    return networks


def _without_zone(address: str) -> str:
    return address.partition("%")[0]


def _address_of(entry: ifaddr.IP) -> IPv4Address | IPv6Address:
    if isinstance(entry.ip, str):
        return ip_address(entry.ip)
    ipv6, _flow, _scope = entry.ip
    return ip_address(ipv6)


def _is_usable(address: IPv4Address | IPv6Address) -> bool:
    """Whether another machine could dial it. A link-local IPv6 address would need a zone."""
    needs_zone = address.version == 6 and address.is_link_local
    return not address.is_loopback and not needs_zone


def _unlikeliness(adapter: str, address: IPv4Address | IPv6Address) -> tuple[int, ...]:
    """A sort key: the reasons to doubt that friends can reach an address, weightiest first."""
    name = adapter.lower()
    is_virtual = name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)
    return (
        is_virtual,
        address.is_link_local,
        address.version == 6,
        address not in _HOME_NETWORK,
        address not in _OFFICE_NETWORK,
        not address.is_private,
    )

"""The addresses at which friends can reach this machine. Finding them sends no packet."""

import ipaddress
from collections.abc import Iterable

import ifaddr

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "bridge", "awdl", "llw"),
)
_VIRTUAL_WORDS = ("virtual", "vpn", "vmware", "wireguard", "tunnel")
_HOME_NETWORKS = [ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8")]


def reachable_addresses(bound: Iterable[str]) -> list[str]:
    """What sockets bound to these addresses answer on, likeliest first, without loopback."""
    listening = {ipaddress.ip_address(address.partition("%")[0]) for address in bound}
    everywhere = {address.version for address in listening if address.is_unspecified}
    ranked = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            unusable = address.is_loopback or (address.version == 6 and address.is_link_local)
            if not unusable and (address in listening or address.version in everywhere):
                ranked.append((_unlikeliness(adapter.nice_name, address), str(address)))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def networks_of(addresses: list[str]) -> list[ipaddress.IPv4Network]:
    return [
        ipaddress.IPv4Network((entry.ip, entry.network_prefix), strict=False)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.ip in addresses
    ]


def _unlikeliness(
    adapter: str, address: ipaddress.IPv4Address | ipaddress.IPv6Address
) -> tuple[int, ...]:
    name = adapter.lower()
    return (
        name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS),
        address.is_link_local,
        address.version,
        *(address not in network for network in _HOME_NETWORKS),
        not address.is_private,
    )

"""Which browsers are let in.

A foreign site can make its own name resolve to this server ("DNS rebinding"). Its page then has an
`Origin` that matches `Host`. So a browser must also call the server by a name that is the server's.

A proxy or a tunnel may put a `Host` of its own in the public one's place. The public name then
shows in `X-Forwarded-Host` or `Origin`, neither of which a page can choose for a websocket.
"""

import socket
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.http11 import Request

from mastermind_shared.language import ENGLISH, Language, language_for, tr
from mastermind_shared.text import quoted

_LONGEST_HOST_NAME = 253


class HostNames:
    """The names by which a browser may call this server, besides its IP addresses."""

    def __init__(self, allowed: Iterable[str], public_url: str | None) -> None:
        public = urlsplit(public_url or "")
        self._public_host = public.netloc or None
        # Its full name is not looked up: that can wait for seconds on a network without DNS.
        machine = socket.gethostname()
        short, _, _domain = machine.partition(".")
        names = ["localhost", machine, short, f"{short}.local", *allowed]
        if public.hostname is not None:
            names.append(public.hostname)
        self._names = {_normalized(name) for name in names}

    def refusal(self, request: Request) -> str | None:
        """Why the name in this request's `Host` is not accepted, if it is not."""
        name = host_name(request)
        if name is None:
            return "The request does not name one host. Open the address that the host shows."
        if name in self._names or _is_ip_address(name):
            return None
        forwarded = [host.lower() for host in header_items(request, "X-Forwarded-Host")]
        if self._public_host in [*forwarded, *_origin_hosts(request)]:
            return None
        return tr(
            "This Mastermind server does not answer to {name}. "
            "Open it by its IP address, or have its host start it with --allow-host and that name, "
            "or with --public-url.",
            name=quoted(name, _LONGEST_HOST_NAME),
        )


def accepted_language(request: Request) -> Language:
    """The first that we have of those that a browser lists, which it does best first."""
    for item in header_items(request, "Accept-Language"):
        language = language_for(item.partition(";")[0])
        if language is not None:
            return language
    return ENGLISH


def host_name(request: Request) -> str | None:
    """The name or IP address in `Host`, without the port. None unless there is one, well formed."""
    try:
        (host,) = request.headers.get_all("Host")
        url = urlsplit(f"//{host}")
        if url.hostname is None or url.netloc != host or url.username is not None or url.port == 0:
            return None
    except ValueError:
        return None
    return _normalized(url.hostname)


def header_items(request: Request, header: str) -> list[str]:
    """The items of a header that is a list, over all of its lines, without the empty ones."""
    items = ",".join(request.headers.get_all(header)).split(",")
    return [item.strip() for item in items if item.strip()]


def is_local_name(name: str) -> bool:
    """Whether a name means "this machine" on every machine, and so is of no use to a guest."""
    if _is_ip_address(name):
        address = ip_address(name)
        return address.is_loopback or address.is_unspecified
    return name == "localhost"


def is_from_browser(handshake: Request) -> bool:
    """Whether a page is opening this websocket. It can neither drop nor change these headers."""
    agents = handshake.headers.get_all("User-Agent")
    return "Origin" in handshake.headers and any(agent.startswith("Mozilla/") for agent in agents)


def has_foreign_origin(request: Request, public_url: str | None) -> bool:
    """Whether a web page from another host is connecting.

    Browsers name the page in `Origin`. Other clients name nothing, or the server itself.
    """
    hosts = [host.lower() for host in request.headers.get_all("Host")]
    if public_url is not None:
        hosts.append(urlsplit(public_url).netloc)
    return any(host not in hosts for host in _origin_hosts(request))


def _origin_hosts(request: Request) -> list[str]:
    """With their ports. One that cannot be read is empty."""
    try:
        return [urlsplit(origin).netloc.lower() for origin in request.headers.get_all("Origin")]
    except ValueError:
        return [""]


def _normalized(name: str) -> str:
    return name.lower().removesuffix(".")


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True

"""How the address of a server's web page is written."""

CLUB_PAGE = "club/"
KEY_IN_A_LINK = "#key="
"""What comes before a big screen's key, or an invitation's."""
CHALLENGE_PAGE = "c/"
"""What stands between the front page's address and a challenge's id."""

_USUAL_PORTS = {"http": 80, "https": 443}


def web_address(host: str, port: int, room: str | None = None, *, secure: bool) -> str:
    """Such as `http://192.168.1.5:7326/KQTZ`. Some cameras refuse a scheme in capitals."""
    scheme = "https" if secure else "http"
    is_ipv6 = ":" in host
    server = f"[{host}]" if is_ipv6 else host
    if port != _USUAL_PORTS[scheme]:
        server += f":{port}"
    if room is None:
        return f"{scheme}://{server}/"
    return f"{scheme}://{server}/{room}"

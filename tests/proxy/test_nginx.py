"""The set-up in docs/operating/serving.md, as written: a real nginx before a real server."""

import contextlib
import json
import re
import shlex
import socket
import ssl
from http.client import HTTPSConnection

import pytest
import trustme
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.nginx import DOCS, free_port, nginx, snippets
from tests.support.peers import Peer
from tests.support.programs import PATIENCE

NAME = "games.example.org"
BROWSER = "Mozilla/5.0"


class PublicSite:
    """Reaches nginx on loopback by the manual's name, from any loopback address."""

    def __init__(self, port, authority_file, links):
        self.port = port
        self.host = f"{NAME}:{port}"
        self.authority_file = authority_file
        self._tls = ssl.create_default_context(cafile=authority_file)
        self._links = links

    def get(self, path, **headers):
        with contextlib.closing(HTTPSConnection(NAME, self.port, context=self._tls)) as connection:
            connection.sock = self._tls.wrap_socket(self._dial("127.0.0.1"), server_hostname=NAME)
            connection.request("GET", path, headers=headers)
            answer = connection.getresponse()
            return answer.status, answer.read()

    def peer(self, source, **headers):
        """A connection as a page would make it."""
        link = connect(
            f"wss://{self.host}/v1",
            sock=self._dial(source),
            ssl=self._tls,
            origin=f"https://{self.host}",
            user_agent_header=BROWSER,
            additional_headers=headers,
        )
        return Peer(self._links.enter_context(link))

    def _dial(self, source):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))


def as_written(snippet):
    return snippet


def with_its_own_host(snippet):
    """As nginx does unless it is told otherwise, and as some tunnels do."""
    return re.sub(r"proxy_set_header (Host|X-Forwarded-Proto) .*", "", snippet)


def with_its_own_name(snippet):
    own_name = "Host backend; proxy_set_header X-Forwarded-Host $http_host"
    return snippet.replace("Host $http_host", own_name)


EVERY_PROXY = pytest.mark.parametrize(
    "site", [as_written, with_its_own_host, with_its_own_name], indirect=True
)


@pytest.fixture
def password():
    return None


@pytest.fixture
def site(programs, tmp_path, request, password):
    port = free_port()
    manual = (DOCS / "operating/serving.md").read_text("utf-8")
    flags = shlex.split(re.search(r"^mastermind serve (.*--trusted-proxy.*)$", manual, re.M)[1])
    flags = [flag.replace(NAME, f"{NAME}:{port}") for flag in flags]
    if password:
        flags += ["--password", password]
    _server, address = programs.serve(*flags, "--port=0", "--max-per-address=2", "--metrics")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    certificate = authority.issue_cert(NAME, "127.0.0.1").private_key_and_cert_chain_pem
    certificate.write_to_path(tmp_path / "site.pem")
    (snippet,) = snippets("operating/serving.md")
    block = getattr(request, "param", as_written)(snippet).replace("127.0.0.1:7326", address)
    with (
        nginx(tmp_path / "nginx", block, certificate=tmp_path / "site.pem", port=port),
        contextlib.ExitStack() as links,
    ):
        yield PublicSite(port, tmp_path / "authority.pem", links)


@EVERY_PROXY
def test_the_page_and_its_files_come_through(site):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada", features=["view"])
    ada.hears("view")
    status, page = site.get(f"/{ada.room}")
    assert status == 200
    files = [*re.findall(r'"(/static/[^"]+)"', page.decode()), "/static/de/page.js"]
    assert {site.get(path)[0] for path in [*files, "/catalog.json", "/health"]} == {200}
    assert any(path.endswith(".png") for path in files)
    invitation = json.loads(site.get(f"/{ada.room}/invitation.json")[1])
    assert invitation["address"] == f"https://{site.host}/{ada.room}"
    assert site.get("/metrics")[0] == 404
    for path in ("/learn", "/puzzle", "/train", "/daily", "/stats", "/assist", "/challenge"):
        assert site.get(path) == (200, page)


def test_the_cookies_of_other_sites_are_no_bar(site):
    cookies = "other=" + "x" * 100_000
    assert site.get("/", Cookie=cookies)[0] == 200
    site.peer("127.0.0.2", Cookie=cookies).do("create", name="Ada")


def test_a_terminal_plays_through_it(site, programs):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada")
    address = f"https://127.0.0.1:{site.port}/{ada.room}"
    bo = programs.piped("join", address, "--trust", site.authority_file, "--name", "Bo")
    bo.shows(f"Or open: +https://{site.host}/{ada.room}")
    ada.start("RWGG")
    bo.type("rwgg")
    bo.shows("You got it!")


def test_limits_are_each_clients_own_whatever_it_claims(site):
    site.peer("127.0.0.2")
    site.peer("127.0.0.2")
    with pytest.raises(InvalidStatus, match="429"):
        site.peer("127.0.0.2", **{"X-Forwarded-For": "127.0.0.9"})
    site.peer("127.0.0.3").do("list")


def test_a_ban_keeps_out_one_address_and_not_the_proxy(site):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada")
    site.peer("127.0.0.3").do("join", room=ada.room, name="Bo")
    ada.do("ban", name="Bo", address_too=True)
    with pytest.raises(AssertionError, match="banned"):
        site.peer("127.0.0.3").do("join", room=ada.room, name="Robert")
    site.peer("127.0.0.4").do("join", room=ada.room, name="Cy")


@EVERY_PROXY
def test_the_link_to_a_card_has_the_public_address(site):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada")
    card = ada.hears("seated")["card"]
    ada.do("show_card", card=card)
    assert ada.hears("card")["link"] == f"https://{site.host}/#card={card}"


@EVERY_PROXY
@pytest.mark.parametrize("password", ["sesame"])
def test_a_challenge_needs_the_password_and_its_public_link_does_not(site):
    ada, bo = site.peer("127.0.0.2"), site.peer("127.0.0.3")
    ada.do("new_card")
    sent = {"card": ada.hears("card")["card"], "name": "Ada", "tasks": [{"type": "code"}]}
    with pytest.raises(AssertionError, match="server_password_required"):
        ada.do("make_challenge", **sent)
    ada.do("make_challenge", **sent, server_password="sesame")
    link = ada.hears("challenge")["link"]
    assert link.startswith(f"https://{site.host}/c/")
    challenge = link.rpartition("/")[2]
    assert site.get(f"/c/{challenge}") == site.get("/")
    bo.do("new_card")
    played = {"card": bo.hears("card")["card"], "challenge": challenge}
    bo.do("join_challenge", **played, name="Bo")
    bo.do("open_task", **played)
    assert not bo.hears("activity").get("is_over")


@pytest.mark.parametrize("password", ["sesame"])
def test_wrong_passwords_are_slowed_and_a_guest_needs_none(site):
    guesser = site.peer("127.0.0.2")
    for refusal in [*["wrong_server_password"] * 5, "too_many_attempts"]:
        with pytest.raises(AssertionError, match=refusal):
            guesser.do("create", name="Cy", server_password="barley")
    ada = site.peer("127.0.0.3")
    ada.do("create", name="Ada", server_password="sesame")
    site.peer("127.0.0.2").do("join", room=ada.room, name="Bo")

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

from tests.support.nginx import DOCS, nginx, snippets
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
            return answer.status, answer.read().decode()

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


@pytest.fixture
def site(programs, tmp_path):
    manual = (DOCS / "operating/serving.md").read_text("utf-8")
    flags = shlex.split(re.search(r"^mastermind serve (.*--trusted-proxy.*)$", manual, re.M)[1])
    _server, address = programs.serve(*flags, "--port=0", "--max-per-address=2", "--metrics")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    certificate = authority.issue_cert(NAME, "127.0.0.1").private_key_and_cert_chain_pem
    certificate.write_to_path(tmp_path / "site.pem")
    (snippet,) = snippets("operating/serving.md")
    block = snippet.replace("127.0.0.1:7326", address)
    with (
        nginx(tmp_path / "nginx", block, certificate=tmp_path / "site.pem") as port,
        contextlib.ExitStack() as links,
    ):
        yield PublicSite(port, tmp_path / "authority.pem", links)


def test_the_page_and_its_files_come_through(site):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada", features=["view"])
    ada.hears("view")
    status, page = site.get(f"/{ada.room}")
    assert status == 200
    files = re.findall(r'"(/static/[^"]+)"', page)
    assert {site.get(path)[0] for path in [*files, "/catalog.json", "/health"]} == {200}
    assert any(path.endswith(".js") for path in files)
    invitation = json.loads(site.get(f"/{ada.room}/invitation.json")[1])
    assert invitation["address"] == f"https://{site.host}/{ada.room}"
    assert site.get("/metrics")[0] == 404


def test_the_cookies_of_other_sites_are_no_bar(site):
    cookies = "other=" + "x" * 100_000
    assert site.get("/", Cookie=cookies)[0] == 200
    site.peer("127.0.0.2", Cookie=cookies).do("create", name="Ada")


def test_a_terminal_plays_through_it(site, programs):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada")
    address = f"wss://127.0.0.1:{site.port}/{ada.room}"
    bo = programs.piped("join", address, "--trust", site.authority_file, "--name", "Bo")
    ada.hears("player_joined", name="Bo")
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


def test_the_link_to_a_card_has_the_public_address(site):
    ada = site.peer("127.0.0.2")
    ada.do("create", name="Ada")
    card = ada.hears("seated")["card"]
    ada.do("show_card", card=card)
    assert ada.hears("card")["link"] == f"https://{site.host}/#card={card}"

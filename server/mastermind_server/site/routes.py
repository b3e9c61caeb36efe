"""What each address of the site answers. docs/programming/protocol.md lists them."""

import re
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import msgspec
from websockets.http11 import Request, Response

from mastermind_server.rooms.lobby import Lobby
from mastermind_server.site.browsers import HostNames, header_items, host_name, is_local_name
from mastermind_server.site.files import INDEX, JSON_TYPE, Document, read_files
from mastermind_server.site.responses import document_response, text_response
from mastermind_shared.language import (
    ENGLISH,
    Language,
    current_language,
    language_codes,
    language_for,
    speaking,
)
from mastermind_shared.protocol.web_address import web_address
from mastermind_shared.view.catalog import catalog
from mastermind_shared.view.qr import qr_rows

_CATALOG = "catalog.json"
_STATIC = "/static/"
_ROOM_PAGE = re.compile(r"/([A-Za-z0-9]+)(/watch)?/?", re.IGNORECASE | re.ASCII)
_RESULTS_PAGE = re.compile(r"/my/(matches(/[A-Za-z0-9-]+)?|league)/?")
_OWN_PAGE = re.compile(
    r"/(learn|puzzle|train|daily|assist|maker|challenge"
    r"|stats(/[^/]+)?|c/[^/]*(/[0-9]{1,2})?|club(/[^/]+){0,5})/?",
    re.IGNORECASE,
)
"""No room has one of these for its code, which is longer than a letter and has no vowel."""
_INVITATION = re.compile(r"/([A-Za-z0-9]+)/invitation\.json")


class SiteOptions(NamedTuple):
    folder: Path
    """Where the page's files are."""
    allowed_hosts: tuple[str, ...] = ()
    """Names by which browsers may call the server, besides the machine's own."""


class RoomAddress(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where guests find a room, in letters and as the rows of a QR code."""

    address: str
    qr: tuple[str, ...]
    public: bool = False
    """Whether the operator has named it, so that it may work from other networks too."""


class Site:
    def __init__(self, options: SiteOptions, lobby: Lobby, *, port: int, secure: bool) -> None:
        self.host_names = HostNames(options.allowed_hosts, lobby.services.public_url)
        self._folder = options.folder
        self._files: dict[Language, dict[str, Document]] = {}
        self._lobby = lobby
        self._port = port
        self._secure = secure

    async def answer(self, request: Request, path: str) -> Response | None:
        """The response to a plain HTTP request, or None if the path is not one of the site's."""
        if not _is_site_path(path):
            return None
        refusal = self.host_names.refusal(request)
        if refusal is not None:
            return text_response(HTTPStatus.FORBIDDEN, refusal)
        if request.method not in ("GET", "HEAD"):
            response = text_response(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET or HEAD.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        return await self._route(request, path)

    async def _route(self, request: Request, path: str) -> Response:
        if path.startswith(_STATIC):
            return self._static_file(request, path.removeprefix(_STATIC))
        if path == f"/{_CATALOG}":
            return document_response(request, self._files_in(ENGLISH)[_CATALOG])
        invitation = _INVITATION.fullmatch(path)
        if invitation is not None:
            return await self._invitation(request, invitation[1].upper())
        index = self._files_in(current_language())[INDEX]
        room_page = None if _OWN_PAGE.fullmatch(path) else _ROOM_PAGE.fullmatch(path)
        if room_page is not None and not await self._lobby.knows_room(room_page[1]):
            return document_response(request, index, HTTPStatus.NOT_FOUND)
        return document_response(request, index)

    def _files_in(self, language: Language) -> dict[str, Document]:
        """Read when the first browser comes, so that a server starts no slower for them."""
        if language not in self._files:
            with speaking(language):
                forms = Document.of(msgspec.json.encode(catalog()), JSON_TYPE)
            self._files[language] = {**read_files(self._folder, language), _CATALOG: forms}
        return self._files[language]

    def _static_file(self, request: Request, path: str) -> Response:
        """Such as "page.js", which is in English, or "de/page.js"."""
        code, _, name = path.rpartition("/")
        if code not in language_codes():
            code, name = ENGLISH.code, path
        document = self._files_in(language_for(code) or ENGLISH).get(name)
        if document is None:
            return text_response(HTTPStatus.NOT_FOUND, "The page has no such file.")
        return document_response(request, document)

    async def _invitation(self, request: Request, room: str) -> Response:
        if not await self._lobby.knows_room(room):
            return text_response(HTTPStatus.NOT_FOUND, "There is no such room. Check its code.")
        address = self.address_for_guests(request, room)
        is_public = self._lobby.services.public_url is not None
        body = msgspec.json.encode(RoomAddress(address, qr_rows(address), is_public))
        return document_response(request, Document.of(body, JSON_TYPE))

    def address_for_guests(self, request: Request, room: str) -> str:
        """At the public address, or else at the host that was asked, if others can reach that."""
        if self._lobby.services.public_url is not None:
            return self._lobby.services.public_url + room
        name = host_name(request)
        lan_hosts = self._lobby.services.hosts
        if lan_hosts and name is not None and is_local_name(name):
            return web_address(lan_hosts[0], self._port, room, secure=self._secure)
        behind_https_proxy = "https" in map(str.lower, header_items(request, "X-Forwarded-Proto"))
        scheme = "https" if self._secure or behind_https_proxy else "http"
        return f"{scheme}://{request.headers['Host'].lower()}/{room}"


def _is_site_path(path: str) -> bool:
    if path in ("/", f"/{_CATALOG}") or path.startswith(_STATIC):
        return True
    patterns = (_ROOM_PAGE, _RESULTS_PAGE, _OWN_PAGE, _INVITATION)
    return any(pattern.fullmatch(path) for pattern in patterns)

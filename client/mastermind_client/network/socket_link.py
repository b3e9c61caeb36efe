"""A websocket to a server, with a sentence for each way that it can fail."""

import asyncio
import logging
import socket
import ssl
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from mastermind_client.network.address import Address
from mastermind_client.network.tcp import Failure, failure_of, open_socket
from mastermind_shared.errors import ConnectionFailed, MastermindError, ProtocolError, Refusal
from mastermind_shared.language import Phrase, current_language, tr
from mastermind_shared.protocol import DEFAULT_PORT, VERSION
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import Farewell
from mastermind_shared.text import printable

OPEN_TIMEOUT = 5.0
_LARGEST_FRAME = 8 * 2**20
_NOBODY_BEHIND_A_PROXY = (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
_LONGEST_REASON = 200
_WEB_PORTS = (80, 443)
_LOST = Phrase("The connection to the server was lost.")

_library_log = logging.getLogger(f"{__name__}.websockets")
_library_log.disabled = True  # It would write over the screen, and could quote a token.


class _SocketLink:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    async def send(self, frame: bytes) -> None:
        try:
            await self._connection.send(frame, text=True)
        except ConnectionClosed:
            raise ConnectionFailed(str(_LOST)) from None

    async def receive(self) -> str | bytes:
        try:
            return await self._connection.recv(decode=False)
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in list(Farewell):
                code = Farewell(closed.rcvd.code).name.lower()
                raise Refusal(code, tr("The server ended this connection for good.")) from None
            raise ConnectionFailed(str(_LOST)) from None

    async def close(self) -> None:
        await self._connection.close()


class _ConnectWithoutRedirects(connect):
    """A server must not send a client, and its token, elsewhere."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


def socket_dialer(address: Address, trust: Path | None = None) -> Dialer:
    """A function that opens a new link to the server each time it is called.

    `trust` names a certificate to accept in place of the system's authorities. It implies TLS.
    """
    if trust is not None:
        address = address._replace(secure=True)
    tls = _tls_context(trust) if address.secure else None

    async def dial() -> Link:
        try:
            async with asyncio.timeout(OPEN_TIMEOUT):
                connection = await _open_websocket(address, tls)
        except (OSError, WebSocketException, ValueError) as error:
            raise _dial_error(error, address) from None
        return _SocketLink(connection)

    return dial


async def _open_websocket(address: Address, tls: ssl.SSLContext | None) -> ClientConnection:
    assert address.host is not None
    return await _ConnectWithoutRedirects(
        address.url,
        sock=await open_socket(address.host, address.port),
        ssl=tls,
        additional_headers={"Accept-Language": current_language().code},
        proxy=None,  # HTTP_PROXY would capture even a LAN address.
        compression=None,
        max_size=_LARGEST_FRAME,
        open_timeout=None,
        # A silent link is noticed within the sum of these three.
        ping_interval=3,
        ping_timeout=4,
        close_timeout=0.5,
        logger=_library_log,
    )


def _tls_context(trust: Path | None) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=trust)
    except OSError as error:
        raise ConnectionFailed(
            tr(
                "Cannot load the certificate {path}: {cause}. It must be a PEM file.",
                path=trust,
                cause=error.strerror,
            )
        ) from None
    except UnicodeError:
        raise ConnectionFailed(tr("The certificate's path is not valid text. Check it.")) from None
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # Home-made certificates rarely pass it.
    return context


def _dial_error(error: Exception, address: Address) -> MastermindError:
    """The error to raise in place of the library's."""
    if isinstance(error, InvalidStatus) and error.response.status_code == HTTPStatus.NOT_FOUND:
        return ProtocolError(
            tr(
                "{server} does not speak version {version} of the Mastermind protocol. Check "
                "the port, and that both sides run the same release.",
                server=address.server,
                version=VERSION,
            )
        )
    explanation = _explanation(error, address)
    if address.port in _WEB_PORTS and isinstance(error, OSError):
        usual = address._replace(port=DEFAULT_PORT)
        explanation += " " + tr("If the game is on its usual port, type {address}.", address=usual)
    return ConnectionFailed(explanation)


def _explanation(error: Exception, address: Address) -> str:
    """Why the server could not be reached, and what to try."""
    server = address.server
    match error:
        case InvalidStatus(response=response) if response.status_code in _NOBODY_BEHIND_A_PROXY:
            return tr(
                "The server behind {server} is not answering. Try again in a moment.", server=server
            )
        case InvalidStatus(response=response):
            body = bytes(response.body[:_LONGEST_REASON])
            reason = printable(body.decode(errors="replace"))
            refusal = tr(
                "{server} turned you away (HTTP {status}).",
                server=server,
                status=response.status_code,
            )
            return f"{refusal} {reason}"
        case socket.gaierror() | UnicodeError():
            return tr(
                "Cannot find a machine called {host}. Ask the host for their address.",
                host=address.host,
            )
        case ssl.SSLCertVerificationError():
            return tr(
                "The certificate of {server} is not trusted ({cause}). Get it from "
                "the host and name it with --trust FILE.",
                server=server,
                cause=error.verify_message,
            )
        case (
            ssl.SSLError()
            | WebSocketException()
            | ConnectionResetError()
            | ConnectionAbortedError()
        ):
            other_scheme = "ws://" if address.secure else "wss://"
            return tr(
                "{server} did not answer in the Mastermind protocol. Check the port, or try "
                "{address}.",
                server=server,
                address=other_scheme + server,
            )
        case OSError():
            return _system_explanation(error, address)
        case _:
            return tr("Cannot connect to {server}. Check the address.", server=server)


def _system_explanation(error: OSError, address: Address) -> str:
    server = address.server
    match failure_of(error):
        case Failure.REFUSED:
            return tr(
                "{server} refused the connection. Check the address, and that the host is "
                'running "mastermind host" or "mastermind serve".',
                server=server,
            )
        case Failure.TIMED_OUT:
            return tr(
                "The connection to {server} timed out. Check that you are on the host's "
                "network, and that its firewall allows port {port}.",
                server=server,
                port=address.port,
            )
        case Failure.NO_ROUTE:
            return tr(
                "There is no route to {server}. Check that you are on the host's network, "
                "and that its firewall allows port {port}.",
                server=server,
                port=address.port,
            )
        case Failure.FORBIDDEN:
            return tr(
                "This machine forbids connecting to {server}. Check its firewall and any VPN.",
                server=server,
            )
        case Failure.OTHER:
            return tr(
                "Cannot connect to {server}: {cause}. Check the address and try again.",
                server=server,
                cause=error.strerror,
            )

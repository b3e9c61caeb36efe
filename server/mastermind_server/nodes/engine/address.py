"""Where the engine is, and a sentence for each way of failing to reach it.

A URL may hold a password, so no sentence quotes the URL, nor anything that the library says of it.
"""

import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from valkey.asyncio import ConnectionPool
from valkey.asyncio.connection import AbstractConnection
from valkey.exceptions import (
    AuthenticationError,
    BusyLoadingError,
    NoPermissionError,
    ResponseError,
)

from mastermind_shared.errors import StorageError

PASSING_TROUBLES = ("BUSY", "MISCONF", "NOREPLICAS", "MASTERDOWN")
"""How the errors begin that say that the engine can serve nobody for now."""

_DEFAULT_PORT = 6379
_PLAIN_SCHEMES = ("valkey", "redis")
_TLS_SCHEMES = ("valkeys", "rediss")
_TLS_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
"""The library knows others, which would change what the replies look like or when they fail."""
_DATABASE = re.compile(r"/?[0-9]{0,5}")
_UNREADABLE = (
    "Cannot read the store's URL. Write it as valkey://HOST:PORT, or as "
    "valkey://:PASSWORD@HOST:PORT/DATABASE with any of / ? # @ in the password percent-encoded. "
    "redis:// works too, and valkeys:// or rediss:// for TLS, whose only options are "
    f"{', '.join(_TLS_OPTIONS)}."
)


class EngineAddress:
    def __init__(self, url: str) -> None:
        """Raises a `StorageError` if the URL makes no sense."""
        try:
            self._read(url.strip())
        except (ValueError, TypeError, OSError):
            raise StorageError(_UNREADABLE) from None

    def __str__(self) -> str:
        """The URL without its credentials and options."""
        return self._shown

    def connection(self) -> AbstractConnection:
        """A new connection, not yet made. It has no retries and no timeouts of its own."""
        connection: AbstractConnection = self._pool.connection_class(**self._pool.connection_kwargs)
        return connection

    def explain(self, error: BaseException) -> str:
        """What went wrong in talking to the engine, and what to do next."""
        cause = error.__cause__ or error.__context__
        if isinstance(error, AuthenticationError):
            return (
                f"The engine at {self} wants another password or user. Put them in "
                "MASTERMIND_STORE, as in valkey://:PASSWORD@HOST:PORT."
            )
        if isinstance(error, NoPermissionError):
            return (
                f"The engine at {self} denies this user a command. Allow it the keys and channels "
                '"mastermind:*", scripts and INFO.'
            )
        if isinstance(error, BusyLoadingError):
            return f"The engine at {self} is still loading its data. Try again in a moment."
        if isinstance(error, ResponseError) and str(error).startswith(PASSING_TROUBLES):
            kind, _, _details = str(error).partition(" ")
            return f"The engine at {self} refuses to work ({kind}). Its own log says why."
        if isinstance(cause, ssl.SSLCertVerificationError):
            return (
                f"The certificate of the engine at {self} is not trusted ({cause.verify_message}). "
                "Check the host's name, or add ?ssl_ca_certs=FILE to the URL."
            )
        if isinstance(cause, FileNotFoundError):
            return f"A file named in the URL of the engine at {self} is missing. Check its path."
        return (
            f"Cannot reach the engine at {self}. Check that valkey-server runs there, the "
            "database's number, and whether it speaks TLS (valkeys://) or not (valkey://)."
        )

    def _read(self, url: str) -> None:
        parts = urlsplit(url)
        # After an unescaped / ? or #, the start of a password would be taken for the address.
        has_stray_password = "@" in parts.path + parts.query + parts.fragment
        if has_stray_password or not parts.hostname or not _DATABASE.fullmatch(parts.path):
            raise ValueError
        if parts.scheme not in _PLAIN_SCHEMES + _TLS_SCHEMES:
            raise ValueError
        allowed = _TLS_OPTIONS if parts.scheme in _TLS_SCHEMES else ()
        if any(name not in allowed for name, _ in parse_qsl(parts.query, keep_blank_values=True)):
            raise ValueError
        options: dict[str, Any] = {"socket_timeout": None, "lib_name": None, "lib_version": None}
        if parts.scheme in _TLS_SCHEMES:
            options["ssl_check_hostname"] = True
        self._pool = ConnectionPool.from_url(url, **options)
        self.database: int = self._pool.connection_kwargs.get("db", 0)
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
        self._shown = f"{parts.scheme}://{host}:{parts.port or _DEFAULT_PORT}"
        if self.database:
            self._shown += f"/{self.database}"

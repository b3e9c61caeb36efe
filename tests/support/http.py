"""Plain HTTP requests to a test's own server."""

import asyncio
import contextlib
from http.client import HTTPConnection
from types import SimpleNamespace


def request(port, path, headers=None, method="GET"):
    with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request(method, path, headers=headers or {})
        answer = connection.getresponse()
        return SimpleNamespace(status=answer.status, headers=answer.headers, body=answer.read())


async def fetch(port, path, headers=None, method="GET"):
    """As `request`, for a server that runs on this event loop."""
    return await asyncio.to_thread(request, port, path, headers, method)

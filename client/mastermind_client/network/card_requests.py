"""Asking a server about what it keeps for a card. That needs a link, and no room."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from mastermind_client.network.handshake import as_refusal, send_in_language
from mastermind_shared.errors import ConnectionFailed, InvalidRules, ProtocolError
from mastermind_shared.language import tr
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.link import Link
from mastermind_shared.protocol.replies import Done, Error
from mastermind_shared.text import printable

_Reply = TypeVar("_Reply")

_SECONDS_TO_ANSWER = 60.0
"""The server may grade the latest boards first."""


async def replies_to(
    link: Link, command: BaseCommand, kind: Any, *, verbatim: bool = False
) -> AsyncIterator[Any]:
    """All that answers a command. `kind` may be a union.

    Its text is safe to print, unless it is wanted `verbatim`, for a file.
    """
    await send_in_language(link, replace(command, id=1))
    try:
        while True:
            async with asyncio.timeout(_SECONDS_TO_ANSWER):
                fields = msgspec.json.decode(await link.receive())
            if not verbatim:
                fields = _printable(fields)
            reply = msgspec.json.decode(encode(fields), type=kind | Done | Error)
            if isinstance(reply, Error):
                raise as_refusal(reply)
            if isinstance(reply, Done):
                return
            yield reply
    except TimeoutError:
        raise ConnectionFailed(tr("The server did not answer in time. Try again.")) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError, InvalidRules):
        raise unreadable() from None


async def reply_to(
    link: Link, command: BaseCommand, kind: type[_Reply], *, verbatim: bool = False
) -> _Reply:
    answers = replies_to(link, command, kind, verbatim=verbatim)
    replies: list[_Reply] = [reply async for reply in answers]
    if len(replies) != 1:
        raise unreadable()
    return replies[0]


def unreadable() -> ProtocolError:
    return ProtocolError(
        tr(
            "The server sent an answer that cannot be read. Check that both sides run "
            "the same release."
        )
    )


def _printable(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, list):
        return [_printable(each) for each in value]
    if isinstance(value, dict):
        return {key: _printable(each) for key, each in value.items()}
    return value

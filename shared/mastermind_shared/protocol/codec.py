"""Messages to JSON and back. Nothing that a peer sends gets past here unchecked."""

from typing import Any, get_args

import msgspec

from mastermind_shared.errors import ProtocolError, Refusal
from mastermind_shared.protocol.commands import Command, Configure, Create
from mastermind_shared.protocol.events import Event, KnownEvent
from mastermind_shared.protocol.fields import Number, Settings
from mastermind_shared.protocol.replies import Reply
from mastermind_shared.text import printable, quoted

_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


class _Envelope(msgspec.Struct):
    type: str
    seq: Number | None = None


def _tags(union: Any) -> frozenset[str]:
    return frozenset(kind.__struct_config__.tag for kind in get_args(union))


COMMAND_TYPES = _tags(Command)
SERVER_TYPES = _tags(KnownEvent | Reply)

encode = msgspec.json.Encoder().encode
_commands = msgspec.json.Decoder(Command)
_from_server = msgspec.json.Decoder(KnownEvent | Reply)
_envelopes = msgspec.json.Decoder(_Envelope)


def decode_command(frame: str | bytes) -> Command:
    """A client's frame as a command, or a `Refusal`."""
    try:
        command: Command = _commands.decode(frame)
        if isinstance(command, Create | Configure):
            return _with_loose_settings(command, msgspec.json.decode(frame))
    except _UNREADABLE as error:
        envelope = _envelope(frame)
        if envelope and envelope.type not in COMMAND_TYPES:
            message = f"This server has no command {quoted(envelope.type)}. It may be older."
            raise Refusal("unknown_type", message) from None
        cause = printable(str(error))[:200]
        raise Refusal("bad_message", f"That message cannot be read: {cause}.") from None
    return command


def _with_loose_settings(command: Create | Configure, fields: dict[str, Any]) -> Command:
    loose = {name: fields[name] for name in Settings.__struct_fields__ if name in fields}
    return msgspec.structs.replace(command, settings=loose | command.settings)


def decode_from_server(frame: str | bytes) -> Event | Reply | None:
    """A server's frame. An unknown event keeps its number; any other unknown type is None."""
    try:
        message: Event | Reply = _from_server.decode(frame)
    except _UNREADABLE as error:
        envelope = _envelope(frame)
        if envelope is None or envelope.type in SERVER_TYPES:
            raise ProtocolError(
                f"The server sent a message that cannot be read ({printable(str(error))[:200]}). "
                "Check that both sides run the same release."
            ) from None
        return None if envelope.seq is None else Event(seq=envelope.seq)
    return message


def _envelope(frame: str | bytes) -> _Envelope | None:
    try:
        return _envelopes.decode(frame)
    except _UNREADABLE:
        return None

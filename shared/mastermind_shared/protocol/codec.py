"""Messages to JSON and back. Nothing that a peer sends gets past here unchecked."""

from typing import Any, TypeAlias, get_args

import msgspec

from mastermind_shared.errors import ProtocolError, Refusal
from mastermind_shared.language import ENGLISH, Language, speaking, tr
from mastermind_shared.protocol.activity_commands import ActivityCommand
from mastermind_shared.protocol.card_commands import CardCommand, SetLanguage, SetPegStyle
from mastermind_shared.protocol.challenge_commands import ChallengeCommand
from mastermind_shared.protocol.club_commands import ClubCommand, Upload
from mastermind_shared.protocol.commands import (
    Configure,
    Create,
    Hello,
    Join,
    List,
    Ping,
    RoomCommand,
)
from mastermind_shared.protocol.events import Event, KnownEvent
from mastermind_shared.protocol.fields import Number, Settings
from mastermind_shared.protocol.replies import Reply
from mastermind_shared.protocol.view_commands import ViewCommand
from mastermind_shared.protocol.wrong_values import what_is_wrong
from mastermind_shared.text import quoted

Command: TypeAlias = (
    List
    | Ping
    | Hello
    | Create
    | Join
    | RoomCommand
    | ViewCommand
    | CardCommand
    | SetPegStyle
    | SetLanguage
    | ActivityCommand
    | ChallengeCommand
    | Upload
    | ClubCommand
)

_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


class _Envelope(msgspec.Struct):
    """The fields that can be read from a message of any type, known or not."""

    type: str
    seq: Number | None = None


def _by_tag(union: Any) -> dict[str, type]:
    """The messages of a union, by their `type`."""
    return {kind.__struct_config__.tag: kind for kind in get_args(union)}


_COMMAND_KINDS = _by_tag(Command)
_SERVER_KINDS = _by_tag(KnownEvent | Reply)
COMMAND_TYPES = frozenset(_COMMAND_KINDS)
SERVER_TYPES = frozenset(_SERVER_KINDS)


def _as_plain_text(value: object) -> str:
    """msgspec refuses a subclass of `str`, such as an activity's `ForTyping`."""
    if not isinstance(value, str):
        raise TypeError(f"A message cannot hold a {type(value).__name__}.")
    return str(value)


encode = msgspec.json.Encoder(enc_hook=_as_plain_text).encode
_commands = msgspec.json.Decoder(Command)
_from_server = msgspec.json.Decoder(KnownEvent | Reply)
_envelopes = msgspec.json.Decoder(_Envelope)


def decode_command(frame: str | bytes, language: Language = ENGLISH) -> Command:
    """A client's frame as a command, or a `Refusal` in the client's language."""
    try:
        command: Command = _commands.decode(frame)
        if type(command) is Create or type(command) is Configure:
            return _with_loose_settings(command, msgspec.json.decode(frame))
    except _UNREADABLE:
        with speaking(language):
            raise _refusal_of_unreadable(frame) from None
    return command


def _refusal_of_unreadable(frame: str | bytes) -> Refusal:
    envelope = _envelope(frame)
    if envelope is not None and envelope.type not in COMMAND_TYPES:
        message = tr("This server has no command {type}.", type=quoted(envelope.type))
        return Refusal("unknown_type", message)
    cause = what_is_wrong(frame, _Envelope if envelope is None else _COMMAND_KINDS[envelope.type])
    return Refusal("bad_message", tr("That message cannot be read: {cause}.", cause=cause))


def _with_loose_settings(command: Create | Configure, fields: dict[str, Any]) -> Command:
    """The command, with any settings that were sent beside its fields moved into `settings`."""
    loose = {name: fields[name] for name in Settings.__struct_fields__ if name in fields}
    return msgspec.structs.replace(command, settings=loose | command.settings)


def decode_from_server(frame: str | bytes) -> Event | Reply | None:
    """A server's frame as an event or a reply, or a `ProtocolError`.

    A newer server may send unknown types. Such an event becomes a bare `Event`, so that the log has
    no gap, and such a reply becomes None.
    """
    try:
        message: Event | Reply = _from_server.decode(frame)
    except _UNREADABLE:
        envelope = _envelope(frame)
        if envelope is None or envelope.type in SERVER_TYPES:
            cause = what_is_wrong(
                frame, _Envelope if envelope is None else _SERVER_KINDS[envelope.type]
            )
            raise ProtocolError(
                tr(
                    "The server sent a message that cannot be read ({cause}). Check that both "
                    "sides run the same release.",
                    cause=cause,
                )
            ) from None
        if envelope.seq is None:
            return None
        return Event(seq=envelope.seq)
    return message


def _envelope(frame: str | bytes) -> _Envelope | None:
    try:
        return _envelopes.decode(frame)
    except _UNREADABLE:
        return None

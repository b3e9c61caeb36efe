"""Turning the arguments of `connect`, `create_room` and `Session.send` into checked commands."""

import json
from collections.abc import Mapping
from os import PathLike, fsdecode
from pathlib import Path
from typing import Any, get_args

import msgspec

from mastermind.api.values import given_choice, given_rules
from mastermind_client.network.address import Address
from mastermind_server.limits import LONGEST_MESSAGE
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.given import shown, whole_number
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.cards import tidy_card
from mastermind_shared.protocol.codec import Command, decode_command, encode
from mastermind_shared.protocol.commands import Configure, Create
from mastermind_shared.protocol.fields import Role, RuleSheet, Settings
from mastermind_shared.text import quoted

_KEYWORD_FIELDS = ("type", "role", "level", "mode")
"""The fields whose values are the protocol's own words, all in lower case."""
_ROOM_FOR_ID = len(',"id":2147483647')


def checked_command(fields: Mapping[str, Any]) -> Command:
    """The command that these fields make, if a server could read it."""
    for name, value in fields.items():
        _refuse_unsendable(name, value)
    command = decode_command(json.dumps(_in_lower_case(fields), default=_as_json))
    _refuse_unknown_names(command, fields)
    # A server would hang up, and a session would then send the command again.
    if len(encode(command)) + _ROOM_FOR_ID > LONGEST_MESSAGE:
        raise InvalidInput(f"That is too long to send. Keep it under {LONGEST_MESSAGE:,} bytes.")
    return command


def _refuse_unsendable(name: str, value: object) -> None:
    try:
        json.dumps({name: value}, default=_as_json, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise InvalidInput(
            f"{quoted(name)} cannot be {shown(value)}. Pass strings, numbers, True, False or None."
        ) from None


def _refuse_unknown_names(command: Command, fields: Mapping[str, Any]) -> None:
    """A server ignores a field or a setting that it does not know, which would hide a typo."""
    known_fields = sorted(command.__struct_fields__)
    if isinstance(command, Create | Configure):
        known_fields.extend(Settings.__struct_fields__)
        for name in command.settings:
            if name not in Settings.__struct_fields__:
                raise InvalidInput(
                    f"There is no setting {quoted(name)}. Choose from "
                    f"{', '.join(Settings.__struct_fields__)}, or pass rules=Rules(pegs=5)."
                )
    for name in fields:
        if name not in (*known_fields, "type", "round"):
            raise InvalidInput(
                f"That command has no field {quoted(name)}. Choose from {', '.join(known_fields)}."
            )


def _in_lower_case(fields: Mapping[str, Any]) -> dict[str, Any]:
    lowered = dict(fields)
    for name in _KEYWORD_FIELDS:
        if isinstance(fields.get(name), str):
            lowered[name] = fields[name].strip().lower()
    return lowered


def _as_json(value: object) -> object:
    if isinstance(value, Rules):
        return msgspec.to_builtins(RuleSheet.of(value))
    number = whole_number(value)
    if number is None:
        raise TypeError("not JSON")
    return number


def given_address(address: object) -> Address:
    """An address from its text, or from a tuple such as `(host, port)`."""
    match address:
        case str():
            parsed = Address.parse(address)
            if parsed.challenge is not None:
                raise InvalidInput("That is a challenge's link. Pass the address of a room.")
            return parsed
        case (str() as host, int() as port) if 0 < port < 2**16:
            return Address.parse(host)._replace(port=port)
    raise InvalidInput(
        f'{shown(address)} is not an address. Pass a string such as "192.168.1.5/KQTZ".'
    )


def given_trust(trust: object) -> Path | None:
    """The path of a certificate, if one is given."""
    if trust is None:
        return None
    if not isinstance(trust, str | PathLike) or "\0" in fsdecode(trust):
        raise InvalidInput(f"{shown(trust)} is not a path. Pass a certificate's file as trust.")
    return Path(fsdecode(trust)) if trust else None


def greeting_fields(
    name: object, role: object, password: object, card: str | None
) -> dict[str, Any]:
    """The fields that `create` and `join` have in common."""
    for what, value in (("name", name), ("password", password), ("card", card)):
        _require_text(what, value)
    role = given_choice(role, what="role", choices=get_args(Role))
    card = None if card is None else tidy_card(card)
    return {"name": name, "role": role, "password": password, "card": card}


def room_fields(
    rules: object, settings: Mapping[str, Any], server_password: object, club: object
) -> dict[str, Any]:
    """The fields that only `create` has."""
    _require_text("server_password", server_password)
    _require_text("club", club)
    return {
        "club": club,
        "server_password": server_password,
        "rules": Rules() if rules is None else given_rules(rules),
        "settings": _in_lower_case(settings),
    }


def _require_text(what: str, value: object) -> None:
    """The value is not quoted, since it may be a secret."""
    if value is not None and not isinstance(value, str):
        raise InvalidInput(f"The {what} must be a string, not {type(value).__name__}.")

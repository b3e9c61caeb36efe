"""Finding what an event names. A `LookupError` means that the event does not fit the table."""

from collections.abc import Mapping
from typing import TypeVar

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def live_round(table: Table) -> Round:
    round = table.live
    if round is None:
        raise LookupError("no round is being played")
    return round


def require(seat: Seat, among: Mapping[Seat, object]) -> None:
    if seat not in among:
        raise LookupError(f"there is no seat {seat}")


def without(mapping: Mapping[_Key, _Value], unwanted: _Key) -> Mapping[_Key, _Value]:
    """The mapping less one key, which it need not have."""
    if unwanted not in mapping:
        return mapping
    return {key: value for key, value in mapping.items() if key != unwanted}

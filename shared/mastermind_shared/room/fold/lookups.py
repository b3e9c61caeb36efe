"""Finding what an event names. A `LookupError` means that the event does not fit the table."""

from collections.abc import Mapping
from typing import TypeVar

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round, Table

_T = TypeVar("_T")


def live_round(table: Table) -> Round:
    round = table.live
    if round is None:
        raise LookupError("no round is being played")
    return round


def require(seat: Seat, among: Mapping[Seat, object]) -> None:
    if seat not in among:
        raise LookupError(f"there is no seat {seat}")


def without(mapping: Mapping[Seat, _T], seat: Seat) -> Mapping[Seat, _T]:
    if seat not in mapping:
        return mapping
    return {key: value for key, value in mapping.items() if key != seat}

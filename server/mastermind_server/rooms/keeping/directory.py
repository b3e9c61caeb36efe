"""The summary of every open room, from which the lobby answers without loading any."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_server.clock import Clock
from mastermind_server.storage.store import RoomSummary
from mastermind_shared.protocol.codec import encode

FEW_ROOMS = 3
"""An address that holds no more than this never has to give one up."""


class _Noted(NamedTuple):
    summary: RoomSummary
    missed: float
    """The clock's count of missed time, when the summary was noted."""


class _Holding:
    """The rooms that one address has opened."""

    def __init__(self) -> None:
        self.rooms: set[str] = set()
        # The empty ones, in the order in which they were left.
        self._unplayed: dict[str, None] = {}
        self._played: dict[str, None] = {}

    def note(self, summary: RoomSummary) -> None:
        listing = summary.listing
        self.forget(listing.room)
        self.rooms.add(listing.room)
        if listing.players == 0 and listing.spectators == 0:
            queue = self._played if summary.played else self._unplayed
            queue[listing.room] = None

    def forget(self, code: str) -> None:
        self.rooms.discard(code)
        self._unplayed.pop(code, None)
        self._played.pop(code, None)

    def size(self, besides: Set[str]) -> int:
        return len(self.rooms) - len(self.rooms & besides)

    def first_to_go(self, besides: Set[str]) -> str | None:
        for code in chain(self._unplayed, self._played):
            if code not in besides:
                return code
        return None


class Directory:
    def __init__(self, clock: Clock) -> None:
        self.undescribed: set[str] = set()
        """The open rooms that have no summary yet, as in a database of an earlier release."""
        self.listed: dict[str, bytes] = {}
        """The encoded listing of each room that anyone may know about, oldest first."""
        self._clock = clock
        self._noted: dict[str, _Noted] = {}
        self._holdings: defaultdict[str, _Holding] = defaultdict(_Holding)

    def __len__(self) -> int:
        return len(self._noted) + len(self.undescribed)

    def __contains__(self, code: str) -> bool:
        return code in self._noted or code in self.undescribed

    def __iter__(self) -> Iterator[str]:
        """The codes, oldest first."""
        return iter([*self._noted, *sorted(self.undescribed)])

    def summary(self, code: str) -> RoomSummary | None:
        noted = self._noted.get(code)
        return None if noted is None else noted.summary

    def of_club(self, club: str) -> list[str]:
        """The codes of its rooms, newest first."""
        return [code for code, noted in reversed(self._noted.items()) if noted.summary.club == club]

    def start_afresh(self, summaries: Mapping[str, RoomSummary | None]) -> None:
        """Take the store's summaries. Nobody could come meanwhile, so every life starts again."""
        for code in self:
            self.forget(code)
        now = self._clock.now()
        described = [summary for summary in summaries.values() if summary is not None]
        for summary in sorted(described, key=lambda summary: summary.opened_at):
            self.note(replace(summary, last_seen=now))
        self.undescribed = {code for code, summary in summaries.items() if summary is None}

    def note(self, summary: RoomSummary) -> None:
        code = summary.listing.room
        self.undescribed.discard(code)
        known = self.summary(code)
        if known is not None and known.creator != summary.creator:
            self.forget(code)
        self._noted[code] = _Noted(summary, self._clock.missed)
        if summary.creator is not None:
            self._holdings[summary.creator].note(summary)
        if summary.listed:
            self.listed[code] = encode(summary.listing)
        else:
            self.listed.pop(code, None)

    def forget(self, code: str) -> None:
        self.undescribed.discard(code)
        self.listed.pop(code, None)
        noted = self._noted.pop(code, None)
        if noted is not None and noted.summary.creator is not None:
            holding = self._holdings[noted.summary.creator]
            holding.forget(code)
            if not holding.rooms:
                del self._holdings[noted.summary.creator]

    def last_seen(self, code: str) -> float | None:
        """Since when a room has had no player, not counting time that the server missed."""
        noted = self._noted.get(code)
        if noted is None or noted.summary.listing.players > 0:
            return None
        return self._seen_at(noted)

    def expiries(self) -> Iterator[tuple[str, float]]:
        """Each room's code, and when it may have expired."""
        for code, noted in self._noted.items():
            yield code, self._seen_at(noted) + noted.summary.life

    def spare_room(self, newcomer: str, besides: Set[str]) -> str | None:
        """The room that gives its place to one from this address, on a full server.

        It is an empty one of the address that holds the most: unplayed first, then longest empty.
        That address must hold more than the newcomer's will, or they would take turns for ever.
        """
        own = self._holdings.get(newcomer)
        fair_share = FEW_ROOMS if own is None else max(FEW_ROOMS, len(own.rooms) + 1)
        large = [holding for holding in self._holdings.values() if len(holding.rooms) > fair_share]
        for holding in sorted(large, key=lambda holding: holding.size(besides), reverse=True):
            empty_room = holding.first_to_go(besides)
            if holding.size(besides) > fair_share and empty_room is not None:
                return empty_room
        return None

    def _seen_at(self, noted: _Noted) -> float:
        return noted.summary.last_seen + (self._clock.missed - noted.missed)

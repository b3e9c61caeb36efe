"""The summary of every open room, from which the lobby answers without loading any."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_server.clock import Clock
from mastermind_server.storage.store import Summary
from mastermind_shared.protocol.codec import encode

FEW_ROOMS = 3
"""An address that holds no more than this never has to give one up."""


class _Card(NamedTuple):
    summary: Summary
    missed: float
    """The clock's count of missed time, when the summary was noted."""


class Directory:
    def __init__(self, clock: Clock) -> None:
        self.undescribed: set[str] = set()
        """The open rooms that have no summary yet, as in a database of an earlier release."""
        self.listed: dict[str, bytes] = {}
        """The encoded listing of each room that anyone may know about, oldest first."""
        self._clock = clock
        self._cards: dict[str, _Card] = {}
        self._held_by: defaultdict[str, set[str]] = defaultdict(set)

    def __len__(self) -> int:
        return len(self._cards) + len(self.undescribed)

    def __contains__(self, code: str) -> bool:
        return code in self._cards or code in self.undescribed

    def __iter__(self) -> Iterator[str]:
        """The codes, oldest first."""
        return iter([*self._cards, *sorted(self.undescribed)])

    def summary(self, code: str) -> Summary | None:
        card = self._cards.get(code)
        return None if card is None else card.summary

    def start_afresh(self, summaries: Mapping[str, Summary | None]) -> None:
        """Take the store's summaries. Nobody could come meanwhile, so every life starts again."""
        for code in self:
            self.forget(code)
        now = self._clock.now()
        described = [summary for summary in summaries.values() if summary is not None]
        for summary in sorted(described, key=lambda summary: summary.opened_at):
            self.note(replace(summary, last_seen=now))
        self.undescribed = {code for code, summary in summaries.items() if summary is None}

    def note(self, summary: Summary) -> None:
        code = summary.listing.room
        self.undescribed.discard(code)
        self._cards[code] = _Card(summary, self._clock.missed)
        if summary.creator is not None:
            self._held_by[summary.creator].add(code)
        if summary.listed:
            self.listed[code] = encode(summary.listing)
        else:
            self.listed.pop(code, None)

    def forget(self, code: str) -> None:
        self.undescribed.discard(code)
        self.listed.pop(code, None)
        card = self._cards.pop(code, None)
        if card is not None and card.summary.creator is not None:
            held = self._held_by[card.summary.creator]
            held.discard(code)
            if not held:
                del self._held_by[card.summary.creator]

    def last_seen(self, code: str) -> float | None:
        """Since when a room has had no player, not counting time that the server missed."""
        card = self._cards.get(code)
        if card is None or card.summary.listing.players > 0:
            return None
        return self._seen_at(card)

    def expiries(self) -> Iterator[tuple[str, float]]:
        """Each room's code, and when it may have expired."""
        for code, card in self._cards.items():
            yield code, self._seen_at(card) + card.summary.life

    def spare_room(self, newcomer: str, besides: Container[str]) -> str | None:
        """The room that gives its place to one from this address, on a full server.

        It is an empty one of the address that holds the most: unplayed first, then longest empty.
        """
        # Otherwise two addresses could take a place from each other for ever.
        fair_share = max(FEW_ROOMS, len(self._held_by.get(newcomer, ())) + 1)
        over_their_share = [held for held in self._held_by.values() if len(held) > fair_share]
        for held in sorted(over_their_share, key=len, reverse=True):
            summaries = [self._cards[code].summary for code in held if code not in besides]
            empty = [summary for summary in summaries if _is_empty(summary)]
            if empty and len(summaries) > fair_share:
                return min(empty, key=_worth).listing.room
        return None

    def _seen_at(self, card: _Card) -> float:
        return card.summary.last_seen + (self._clock.missed - card.missed)


def _is_empty(summary: Summary) -> bool:
    return summary.listing.players == 0 and summary.listing.spectators == 0


def _worth(summary: Summary) -> tuple[bool, float]:
    return summary.played, summary.last_seen

"""Matches and games as records. The structs here are stored formats."""

import zlib
from datetime import date
from typing import TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.structs import replace

from mastermind_server.storage.records import KeptRecord, RecordId
from mastermind_shared.errors import InvalidRules, Refusal
from mastermind_shared.language import tr
from mastermind_shared.matches.accuracy import with_accuracies
from mastermind_shared.matches.summary import Attended, summary_of
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result
from mastermind_shared.room.round import Round
from mastermind_shared.view.kept.lists import GameOutline, MatchOutline

VERSION = 2
"""Version 1 has no duels or teams."""
MATCH = "match"
GAME = "game"
OWN_NAME = "You"
"""A person's own game names nobody, so no rename or ban has to reach it."""


class Body(Struct, frozen=True, kw_only=True):
    """A match, or a person's own game: that is an export of one board, with no standings."""

    version: int = VERSION
    rounds: tuple[int, ...]
    """The room's own numbers of the rounds that it has."""
    export: Export
    outraced: bool = False
    """Whether the computer, as a rival, beat the person in their own game."""
    slips: tuple[str, ...] | None = None
    """The kinds of mistake in their own game, once those are worked out."""
    lesson: Attended | UnsetType = UNSET
    """As in `MatchSummary`."""


class StoredFigures(Struct, frozen=True, omit_defaults=True):
    """What the statistics need of a game, besides its outline."""

    seconds: float
    hints: int = 0
    outraced: bool = False
    accuracy: int | None = None
    slips: tuple[str, ...] | None = None

    @classmethod
    def of(cls, body: Body) -> "StoredFigures":
        (result,) = body.export.results
        accuracy = None if result.accuracy is UNSET else result.accuracy
        return cls(result.seconds, result.hints, body.outraced, accuracy, body.slips)


class Heading(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What lists, leagues and statistics need, so that they read no body."""

    version: int
    match: MatchOutline | None = None
    game: GameOutline | None = None
    figures: StoredFigures | None = None
    """A game's. Where they are missing, its body has to be read."""
    summary: Raw = Raw(b"null")
    """A match's `MatchSummary`, which a list need not decode."""
    ungraded: bool = False

    def __post_init__(self) -> None:
        if self.match is None and self.game is None:
            raise ValueError("It outlines nothing.")

    @property
    def boards(self) -> int:
        return 1 if self.match is None else self.match.players * self.match.rounds

    @property
    def outline(self) -> MatchOutline | GameOutline:
        outline = self.match or self.game
        assert outline is not None
        return outline


_Stored = TypeVar("_Stored", Body, Heading)


class UnreadableRecord(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "storage_failed",
            tr(
                "This server cannot read what it kept of that. "
                "It is damaged, or from a newer release."
            ),
        )


def match_id(person: str, room: str, first: Round) -> RecordId:
    """A room's code is used again, so the key has the time too."""
    return RecordId(person, MATCH, f"m-{_round_name(room, first)}")


def game_id(person: str, room: str, round: Round, seat: int) -> RecordId:
    return RecordId(person, GAME, f"g-{_round_name(room, round)}-{seat}")


def is_key_of_seat(key: str, seat: int) -> bool:
    """Whether a game in a room was played from this seat."""
    return key.endswith(f"-{seat}")


def id_of_key(person: str, key: str) -> RecordId:
    return RecordId(person, GAME if key.startswith("g-") else MATCH, key)


def file_stem(record: KeptRecord) -> str:
    """A name for its files that sorts by date, and that no other record has."""
    return f"mastermind-{date.fromtimestamp(record.at)}-{record.id.key}"


def _round_name(room: str, round: Round) -> str:
    return f"{room}-{int(round.started * 1000):x}-{round.number}"


def game_body(result: Result, room: str = "", round: int = 1) -> Body:
    return Body(rounds=(round,), export=with_accuracies(Export(room, (), (result,)), {}))


def record_of(id: RecordId, body: Body, *, revision: int = 0, address: str = "") -> KeptRecord:
    export = body.export
    ungraded = any(result.accuracy is UNSET for result in export.results)
    if id.kind == GAME:
        heading = Heading(
            version=body.version,
            ungraded=ungraded,
            game=GameOutline.of(export),
            figures=StoredFigures.of(body),
        )
    else:
        summary = replace(summary_of(export), lesson=body.lesson or None)
        heading = Heading(
            version=body.version,
            ungraded=ungraded,
            match=MatchOutline.of(export, summary),
            summary=Raw(msgspec.json.encode(summary)),
        )
    first_round = [result for result in export.results if result.round == export.results[0].round]
    return KeptRecord(
        id,
        at=max(result.ended for result in first_round),
        heading=msgspec.json.encode(heading),
        body=zlib.compress(msgspec.json.encode(body), level=1),
        revision=revision,
        unfinished=ungraded or (id.kind == GAME and body.slips is None),
        address=address,
    )


def heading_of(stored: bytes) -> Heading:
    return _decoded(stored, Heading)


def body_of(record: KeptRecord) -> Body:
    try:
        return _decoded(zlib.decompress(record.body), Body)
    except zlib.error:
        raise UnreadableRecord from None


def _decoded(data: bytes, kind: type[_Stored]) -> _Stored:
    try:
        stored = msgspec.json.decode(data, type=kind)
    except (ValueError, InvalidRules):
        raise UnreadableRecord from None
    if stored.version > VERSION:
        raise UnreadableRecord
    return stored

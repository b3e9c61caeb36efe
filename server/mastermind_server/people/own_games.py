"""A person's own games as the statistics count them. Only their headings are read."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import (
    GAME,
    Heading,
    UnreadableRecord,
    body_of,
    heading_of,
    record_of,
)
from mastermind_server.storage.records import KeptRecord, Listed, Outdated, RecordId
from mastermind_shared.room.results import rules_of
from mastermind_shared.stats.counted_game import CountedGame
from mastermind_shared.view.kept.lists import day_of_key
from mastermind_shared.view.stats.model import GamesPage

_GAMES_ON_A_PAGE = 10
_SECONDS_FOR_GRADES = 1.0
_GAMES_TO_HURRY = 100
_REWRITTEN_AT_ONCE = 500


class OwnGames(NamedTuple):
    counted: list[tuple[Listed, CountedGame]]
    """Newest first."""
    uncounted: list[str]
    """The keys of those whose headings have no figures, or cannot be read."""

    @classmethod
    def of(cls, headings: Sequence[Listed]) -> "OwnGames":
        games = cls([], [])
        for listed in headings:
            try:
                games.counted.append((listed, _counted(listed, heading_of(listed.heading))))
            except UnreadableRecord:
                games.uncounted.append(listed.key)
        return games

    @property
    def in_order_of_play(self) -> list[CountedGame]:
        return [game for _, game in reversed(self.counted)]

    def page(self, number: int) -> GamesPage:
        """Pages count from 1. Past the end, it is the last."""
        pages = max(math.ceil(len(self.counted) / _GAMES_ON_A_PAGE), 1)
        number = min(max(number, 1), pages)
        shown = self.counted[(number - 1) * _GAMES_ON_A_PAGE : number * _GAMES_ON_A_PAGE]
        lines = [heading_of(heading).outline.line(key, at) for (key, at, heading), _ in shown]
        return GamesPage(lines, number, pages)


async def counted_games(caller: Caller) -> OwnGames:
    """All of them, graded or not."""
    games = await _read(caller)
    if not games.uncounted:
        return games
    await _add_figures(caller, games.uncounted)
    return await _read(caller)


async def own_games(caller: Caller) -> OwnGames:
    """All of them, after grading as many as there is a moment for."""
    games = await counted_games(caller)
    waiting = [(listed.key, game) for listed, game in games.counted if not game.graded]
    if not waiting:
        return games
    # Small boards first, so that one slow game cannot hold up all the others.
    batch = sorted(waiting[:_GAMES_TO_HURRY], key=lambda each: each[1].rules.size)
    ids = [RecordId(caller.person, GAME, key) for key, _ in batch]
    await caller.keeper.grading.hurry(ids, caller.peer.address, _SECONDS_FOR_GRADES)
    return await _read(caller)


async def _read(caller: Caller) -> OwnGames:
    headings = await caller.records.headings(caller.person, GAME)
    return await caller.paperwork(partial(OwnGames.of, headings))


def _counted(listed: Listed, heading: Heading) -> CountedGame:
    outline, figures = heading.game, heading.figures
    if outline is None or figures is None:
        raise UnreadableRecord
    day = day_of_key(listed.key)
    return CountedGame(
        rules=rules_of(outline.rules),
        variants=outline.variants,
        ended=listed.at,
        seconds=figures.seconds,
        guesses=outline.guesses,
        solved=outline.solved,
        outraced=figures.outraced,
        hints=figures.hints,
        graded=figures.slips is not None,
        accuracy=figures.accuracy,
        slips=figures.slips or (),
        day=day,
        is_on_its_day=day is not None,  # No other day's code can be begun here.
    )


async def _add_figures(caller: Caller, keys: list[str]) -> None:
    """Write these games again from their bodies, so that the next visit need not read those."""
    for start in range(0, len(keys), _REWRITTEN_AT_ONCE):
        some = keys[start : start + _REWRITTEN_AT_ONCE]
        while True:
            stored = await caller.records.read([RecordId(caller.person, GAME, key) for key in some])
            records = await caller.paperwork(partial(_with_figures, list(stored.values())))
            with suppress(Outdated):
                await caller.records.write(records)
                break


def _with_figures(records: list[KeptRecord]) -> list[KeptRecord]:
    """New copies of those that lack them."""
    copies = []
    for record in records:
        with suppress(UnreadableRecord):
            if heading_of(record.heading).figures is None:
                copies.append(record_of(record.id, body_of(record), revision=record.revision))
    return copies

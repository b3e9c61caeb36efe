"""Reading the matches that a club's rooms have played. The keeper writes them."""

from contextlib import suppress

import msgspec

from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs.stored import filed_under
from mastermind_server.people.formats import MATCH, UnreadableRecord, body_of, heading_of
from mastermind_server.storage.records import Listed, RecordId
from mastermind_shared.clubs.club import Club
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.room.export import Export

_summaries = msgspec.json.Decoder(MatchSummary)


def match_id(club: Club, key: str) -> RecordId:
    return RecordId(filed_under(club.id), MATCH, key)


async def club_matches(caller: Caller, club: Club, seconds: float = 0) -> dict[str, MatchSummary]:
    """By their keys, the newest first, after waiting so long at most for their accuracy."""
    matches = await _read(caller, club)
    ungraded = [match_id(club, key) for key, match in matches.items() if match.ungraded]
    if not ungraded:
        return matches
    await caller.keeper.grading.hurry(ungraded, caller.peer.address, seconds)
    return await _read(caller, club) if seconds else matches


async def graded_matches(caller: Caller, club: Club) -> dict[str, MatchSummary]:
    """The same for a file, with every accuracy. It looks again, since a round may end meanwhile."""
    while True:
        matches = await _read(caller, club)
        boards = {
            match_id(club, key): each.ungraded for key, each in matches.items() if each.ungraded
        }
        if not await caller.grade_all(boards):
            return matches


async def has_matches(caller: Caller, club: Club) -> bool:
    return bool(await caller.records.headings(filed_under(club.id), MATCH))


async def export_of(caller: Caller, club: Club, key: str) -> Export:
    id = match_id(club, key)
    record = (await caller.records.read([id])).get(id)
    if record is None:
        raise Refusal("unknown_page", tr("The club has no such match. It may have been deleted."))
    return await caller.paperwork(lambda: body_of(record).export)


async def _read(caller: Caller, club: Club) -> dict[str, MatchSummary]:
    headings = await caller.records.headings(filed_under(club.id), MATCH)
    return await caller.paperwork(lambda: _decoded(headings))


def _decoded(headings: list[Listed]) -> dict[str, MatchSummary]:
    """A damaged one hides no other."""
    matches = {}
    for key, _, heading in headings:
        with suppress(UnreadableRecord):
            matches[key] = _summaries.decode(heading_of(heading).summary)
    return matches

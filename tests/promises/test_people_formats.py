"""A match that names its persons, and its summary, as they were first written. Neither changes."""

from pathlib import Path

import msgspec

from mastermind_client.saved.matches.reading import read_match
from mastermind_shared.matches.league.table import league_of
from mastermind_shared.matches.summary import MatchSummary, summary_of

SAMPLES = Path(__file__).parent / "people"


def test_a_saved_match_and_its_kept_summary_are_one_match_of_three_persons():
    saved = summary_of(read_match(SAMPLES / "match.json"))
    kept = msgspec.json.decode((SAMPLES / "summary.json").read_bytes(), type=MatchSummary)
    assert saved == kept
    assert len({line.person for line in kept.players} - {None}) == 3
    assert [
        (each.name, each.matches, each.accuracy) for each in league_of([saved, kept]).members
    ] == [
        ("Sam", 1, 98),
        ("Sam 2", 1, 93),
        ("Removed player", 1, 73),
    ]

import pytest
from msgspec.structs import replace

from tests.support.tables import RuledRoom


def tampered(old, new, type):
    """What Bo is told when the server rewrites one kind of event."""
    game = RuledRoom("Bo", "Cy").start().guess(3, "BBRR", "RWGG").guess(2, "RWGG")
    game.entries = [
        replace(entry, public=entry.public.replace(old, new)) if type in entry.public else entry
        for entry in game.entries
    ]
    return game.view(2).round_result[-1].text


def test_an_honest_round_is_said_to_check_out():
    assert tampered(b"", b"", b"") == "✓ fair"


@pytest.mark.parametrize(
    ("old", "new", "type", "complaint"),
    [
        (b'"secret":"RWGG"', b'"secret":"RWGB"', b"round_ended", "not the one that was set"),
        (b'"partial":1', b'"partial":2', b"guess_scored", "Cy's guess 1 was wrong"),
        (b'"code":"BBRR"', b'"code":null', b"round_ended", "Cy's guess 1 was wrong"),
    ],
)
def test_a_changed_code_or_a_false_clue_is_exposed(old, new, type, complaint):
    assert complaint in tampered(old, new, type)

"""A kept choice of colors and shapes, as it was first written. It never changes."""

from pathlib import Path

import msgspec

from mastermind_server.people.peg_style import KeptPegStyle

SAMPLE = Path(__file__).parent / "people" / "peg-style.json"


def test_a_kept_choice_is_still_read():
    kept = msgspec.json.decode(SAMPLE.read_bytes(), type=KeptPegStyle)
    assert (kept.version, kept.style.colorblind, kept.style.shapes) == (1, True, False)

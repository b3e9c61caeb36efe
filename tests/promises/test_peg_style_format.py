"""Kept choices of pegs and of language, as they were first written. They never change."""

from pathlib import Path

import msgspec

from mastermind_server.people.choices import KeptLanguage, KeptPegStyle

SAMPLE = Path(__file__).parent / "people" / "peg-style.json"


def test_a_kept_choice_is_still_read():
    kept = msgspec.json.decode(SAMPLE.read_bytes(), type=KeptPegStyle)
    assert (kept.version, kept.style.colorblind, kept.style.shapes) == (1, True, False)


def test_a_kept_language_is_still_read():
    kept = msgspec.json.decode(SAMPLE.with_name("language.json").read_bytes(), type=KeptLanguage)
    assert (kept.version, kept.code) == (1, "de")

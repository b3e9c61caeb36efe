"""Everything that a person reads goes through here. docs/developing/languages.md has the rules."""

from mastermind_shared.language.choice import (
    ENGLISH,
    Language,
    all_languages,
    cached_by_language,
    current_language,
    language_codes,
    language_for,
    said_in,
    set_usual_language,
    speaking,
)
from mastermind_shared.language.messages import (
    Phrase,
    Plural,
    Words,
    number,
    own_names,
    tr,
    trc,
    trn,
)
from mastermind_shared.language.typed import Typed, folded

__all__ = [
    "ENGLISH",
    "Language",
    "Phrase",
    "Plural",
    "Typed",
    "Words",
    "all_languages",
    "cached_by_language",
    "current_language",
    "folded",
    "language_codes",
    "language_for",
    "number",
    "own_names",
    "said_in",
    "set_usual_language",
    "speaking",
    "tr",
    "trc",
    "trn",
]

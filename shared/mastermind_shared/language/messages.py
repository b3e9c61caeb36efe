"""Messages: looked up in the language that is being spoken, and their parameters filled in.

`{name}` stands for a parameter, and `{Name}` for the same with a capital letter. So that words can
agree with their sentence, a translation may give a `Phrase` further forms, as in "rojo|f=roja", and
ask for one, as in "la ficha {color:f}".
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mastermind_shared.language.choice import (
    all_languages,
    current_language,
    speaking,
)

PARAMETER = re.compile(r"\{(\w+)(?::(\w+))?\}")
FORM = re.compile(r"\|(\w+)=")
_MOST_PARSED = 4096


def tr(message: str, /, **values: object) -> str:
    """A message, in the language that is being spoken."""
    return _filled(current_language().catalog.gettext(message), values)


def trc(context: str, message: str, /, **values: object) -> str:
    """The same, for English words that could be meant in several ways. The context says which."""
    return _filled(current_language().catalog.pgettext(context, message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The same, for a message that depends on a number. That is its parameter `count`."""
    text = current_language().catalog.ngettext(one, many, count)
    return _filled(text, {"count": number(count), **values})


def number(whole: int) -> str:
    """Such as "1,296"."""
    if whole < 1000:
        return str(whole)
    return f"{whole:,}".replace(",", trc("between thousands", ","))


def own_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    names = {}
    for language in all_languages():
        with speaking(language):
            names[language.code] = trc("the name of your own language, in that language", "English")
    return names


class Words:
    """Words that are only put into a language when they are used, by `str` or as a parameter."""

    def in_form(self, form: str) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.in_form("")


class Phrase(Words):
    """A message for a table, which is made before any language is known, or for use in another."""

    def __init__(self, message: str, context: str = "", /, **values: object) -> None:
        self.english = message
        self._context = context
        self._values = values

    def with_values(self, **values: object) -> "Phrase":
        return Phrase(self.english, self._context, **values)

    def in_form(self, form: str) -> str:
        catalog = current_language().catalog
        if self._context:
            return _filled(catalog.pgettext(self._context, self.english), self._values, form)
        return _filled(catalog.gettext(self.english), self._values, form)


class Plural:
    """A `Phrase` that depends on a number."""

    def __init__(self, one: str, many: str) -> None:
        self.one = one
        self.many = many

    def of(self, count: int, /, **values: object) -> Words:
        return _Counted(self, count, values)


class _Counted(Words):
    def __init__(self, plural: Plural, count: int, values: Mapping[str, object]) -> None:
        self._plural = plural
        self._count = count
        self._values = values

    def in_form(self, form: str) -> str:
        text = current_language().catalog.ngettext(self._plural.one, self._plural.many, self._count)
        return _filled(text, {"count": number(self._count), **self._values}, form)


class _Blank(NamedTuple):
    """Where a parameter goes in a message, and the words that follow it."""

    name: str
    form: str
    is_capital: bool
    words_after: str


def _filled(text: str, values: Mapping[str, object], form: str = "") -> str:
    if "|" in text:
        text = _one_form(text, form)
    if not values:
        return text
    filled, blanks = _parsed(text)
    for name, its_form, is_capital, words_after in blanks:
        value = values[name]
        words = value.in_form(its_form) if isinstance(value, Words) else str(value)
        if is_capital:
            words = words[:1].upper() + words[1:]
        filled += words + words_after
    return filled


@lru_cache(maxsize=_MOST_PARSED)
def _one_form(text: str, form: str) -> str:
    """The first is the usual one, and stands in for any that is not given."""
    usual, *others = FORM.split(text)
    return dict(zip(others[::2], others[1::2], strict=True)).get(form, usual)


@lru_cache(maxsize=_MOST_PARSED)
def _parsed(text: str) -> tuple[str, tuple[_Blank, ...]]:
    """The words before the first parameter, and then each parameter."""
    start, *rest = PARAMETER.split(text)
    blanks = tuple(
        _Blank(name.lower(), form or "", name[0].isupper(), words_after)
        for name, form, words_after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )
    return start, blanks

"""Words that a person types: their own language's, with or without accents, and the English."""

import unicodedata

from mastermind_shared.language.choice import cached_by_language, current_language

TYPED = "typed"
"""Starts the context of each such entry in a catalog."""


class Typed:
    """Its translation lists the spellings, with commas between them: "pista, ayúdame"."""

    def __init__(self, english: str, kind: str) -> None:
        self.english = english
        self._context = f"{TYPED} {kind}"

    def __str__(self) -> str:
        """The spelling to show, which is the first."""
        return self.own_spellings()[0]

    def own_spellings(self) -> list[str]:
        translation = current_language().catalog.pgettext(self._context, self.english)
        return spellings_in(translation) or spellings_in(self.english)

    @cached_by_language
    def spellings(self) -> tuple[str, ...]:
        """All that are understood, each `folded`."""
        return tuple(
            dict.fromkeys(map(folded, [*self.own_spellings(), *spellings_in(self.english)]))
        )

    def matches(self, text: str) -> bool:
        return folded(text) in self.spellings()


def folded(text: str) -> str:
    """Without capitals or accents, so that "Weiß" is "weiss" and "sí" is "si"."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return unicodedata.normalize("NFC", bare)


def spellings_in(spellings: str) -> list[str]:
    return [each.strip() for each in spellings.split(",") if each.strip()]

"""The languages that there are, and the one that is being spoken.

A program has one usual language, which is English unless a terminal's player has another. A server
speaks each person's own for as long as it works for them.
"""

import gettext
import os
import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

CATALOGS = Path(__file__).with_name("catalogs")
_MORE_CATALOGS = "MASTERMIND_CATALOGS"
_MOST_CACHED = 512


class Language(NamedTuple):
    code: str
    catalog: gettext.NullTranslations

    def __reduce__(self) -> tuple[Callable[[str], "Language | None"], tuple[str]]:
        """Another process loads the catalog for itself."""
        return language_for, (self.code,)


ENGLISH = Language("en", gettext.NullTranslations())

_usual = ENGLISH
_spoken: ContextVar[Language | None] = ContextVar("spoken", default=None)


def current_language() -> Language:
    return _spoken.get() or _usual


def set_usual_language(language: Language) -> None:
    global _usual
    _usual = language


class speaking:
    """Speak a language in a `with` block, and in the tasks that are started there.

    A class, since a server enters several for each guess, and `contextmanager` is slower.
    """

    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = _spoken.set(self._language)

    def __exit__(self, *error: object) -> None:
        _spoken.reset(self._before)


def said_in(language: Language, work: Callable[..., _T], *arguments: object) -> _T:
    """For a job that runs on another thread, or in another process."""
    with speaking(language):
        return work(*arguments)


def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(catalog_files())]


def all_languages() -> list[Language]:
    """This loads every catalog."""
    return [ENGLISH, *map(_loaded, sorted(catalog_files()))]


def language_for(tag: str) -> Language | None:
    """The language of a code, a browser's "de-AT" or a system's "de_DE.UTF-8", if there is one."""
    code = re.split("[-_.@]", tag.strip().lower(), maxsplit=1)[0]
    if code == ENGLISH.code:
        return ENGLISH
    return _loaded(code) if code in catalog_files() else None


def cached_by_language(work: Callable[_P, _T]) -> Callable[_P, _T]:
    """As `lru_cache`, for a function whose result has words in it."""

    @lru_cache(maxsize=_MOST_CACHED)
    def work_in(language: Language, /, *arguments: _P.args, **keywords: _P.kwargs) -> _T:
        return work(*arguments, **keywords)

    @wraps(work)
    def cached(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
        return work_in(_spoken.get() or _usual, *arguments, **keywords)  # type: ignore[arg-type]

    return cached


@cache
def catalog_files() -> dict[str, Path]:
    folders = [CATALOGS]
    if _MORE_CATALOGS in os.environ:
        folders.append(Path(os.environ[_MORE_CATALOGS]))
    return {path.stem: path for folder in folders for path in folder.glob("*.mo")}


@cache
def _loaded(code: str) -> Language:
    with catalog_files()[code].open("rb") as file:
        return Language(code, gettext.GNUTranslations(file))

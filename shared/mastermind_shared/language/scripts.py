"""The messages in the web page's built files: finding them, and putting them into a language.

A browser is sent its own language in place of the English, so it loads nothing more. The scripts
call `words.tr`, `trc` and `trn`, whose names outlast the minifier since they are properties.
"""

import gettext
import html
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_shared.language.choice import ENGLISH, Language
from mastermind_shared.language.messages import own_names

_STRING = r"""(?:"[^"\\]*"|'[^'\\]*'|`[^`\\$]*`)"""
_CALL = re.compile(rf"\.tr\(({_STRING})|\.(trc|trn)\(({_STRING}),({_STRING})")
_ANY_CALL = re.compile(r"\.tr[cn]?\(")
_MARKED_TEXT = re.compile(r"(?<= data-tr>)[^<]+")
_ROOT = '<html lang="en" data-languages="">'
_PLURAL_RULE = re.compile(r"plural=([^;]+)")
_COUNTS_TO_TRY = range(200)


class Source(NamedTuple):
    """A message as the code has it."""

    english: str
    context: str | None = None
    plural: str | None = None


def messages_in_script(script: str) -> list[Source]:
    found = [_source(call) for call in _CALL.finditer(script)]
    if len(found) != len(_ANY_CALL.findall(script)):
        raise ValueError("Each message of the page must be a plain string, with no backslash.")
    return found


def messages_in_html(page: str) -> Iterator[Source]:
    """Those of the elements whose last attribute is `data-tr`."""
    for text in _MARKED_TEXT.findall(page):
        yield Source(" ".join(text.split()))


def script_in(language: Language, script: str) -> str:
    if language is ENGLISH:
        return script
    return _CALL.sub(lambda call: _translated_call(language, _source(call)), script)


def html_in(language: Language, page: str) -> str:
    """It is also told which languages there are, for its switch."""

    def translated(text: re.Match[str]) -> str:
        return html.escape(language.catalog.gettext(" ".join(text[0].split())))

    names = html.escape(_literal(own_names()))
    page = page.replace(_ROOT, f'<html lang="{language.code}" data-languages="{names}">')
    return _MARKED_TEXT.sub(translated, page)


def _source(call: re.Match[str]) -> Source:
    only, kind, first, second = call.groups()
    if kind is None:
        return Source(only[1:-1])
    if kind == "trc":
        return Source(second[1:-1], context=first[1:-1])
    return Source(first[1:-1], plural=second[1:-1])


def _translated_call(language: Language, source: Source) -> str:
    if source.plural is not None:
        return f".choose({_plural_function(language, source.english, source.plural)}"
    if source.context is not None:
        return f".tr({_literal(language.catalog.pgettext(source.context, source.english))}"
    return f".tr({_literal(language.catalog.gettext(source.english))}"


def _plural_function(language: Language, one: str, many: str) -> str:
    """A catalog states its rule in C, which JavaScript reads the same way."""
    catalog = language.catalog
    [rule] = _PLURAL_RULE.findall(catalog.info()["plural-forms"])
    form_of = gettext.c2py(rule)
    forms = {form_of(count): catalog.ngettext(one, many, count) for count in _COUNTS_TO_TRY}
    return f"n=>({_literal(forms)})[+({rule})]"


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

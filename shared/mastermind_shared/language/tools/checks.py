"""What can be wrong with a translation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from babel.messages.catalog import Catalog, Message

from mastermind_shared.language.messages import FORM, PARAMETER
from mastermind_shared.language.tools.sources import THE_PAGE, parameters
from mastermind_shared.language.typed import TYPED, folded, spellings_in

_STRAY_BRACE = re.compile(r"[{}]")


def faults_in(catalog: Catalog) -> Iterator[str]:
    messages = [message for message in catalog if message.id]
    texts = [text for message in messages for text in _all(message.string)]
    forms = {form for text in texts for form in FORM.findall(text)}
    for message in messages:
        fault = _fault_of(message, catalog.num_plurals, forms)
        if fault is not None:
            yield f"{_all(message.id)[0]!r} {fault}."
    yield from _clashes(messages)


def _fault_of(message: Message, plurals: int, forms: set[str]) -> str | None:
    texts = _all(message.string)
    if message.fuzzy or not all(texts) or len(texts) != (plurals if message.pluralizable else 1):
        return "is not translated"
    wanted = parameters(" ".join(_all(message.id)))
    optional = {"count"} if message.pluralizable else set()
    for text in texts:
        usual_form = FORM.split(text)[0]  # A further one may be a mere pronoun or ending.
        if wanted - optional - parameters(usual_form) or parameters(text) - wanted - optional:
            return "has other parameters than the English"
        if _STRAY_BRACE.search(PARAMETER.sub("", text)):
            return "has a stray brace"
        if "<" in text and "<" not in str(message.id):  # Some go into printed pages as they are.
            return "has markup"
        used = PARAMETER.findall(text)
        if any(asked and asked not in forms for _, asked in used):
            return "asks for a form that nothing has"
        if FORM.search(text) and not message.auto_comments:
            return "cannot have forms"
        is_plain = not FORM.search(text) and all(name.islower() for name, _ in used)
        if (THE_PAGE, 0) in message.locations and not is_plain:
            return "is on the page, which has no forms or capitals"
    return None


def _clashes(messages: Sequence[Message]) -> Iterator[str]:
    """Two things of one kind, such as two commands, must not be typed alike."""
    meanings: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for message in messages:
        if message.context and message.context.startswith(f"{TYPED} ") and message.string:
            for spelling in spellings_in(f"{message.id}, {message.string}"):
                meanings[message.context, folded(spelling)].add(str(message.id))
    for (_, spelling), meant in meanings.items():
        if len(meant) > 1:
            yield f"{spelling!r} is typed for each of {sorted(meant)}."


def _all(texts: str | Sequence[str] | None) -> Sequence[str]:
    """The one text of a message, or each of a plural's."""
    return [texts or ""] if texts is None or isinstance(texts, str) else texts

"""A person's choices of pegs and of language, which follow their card to any browser."""

from contextlib import suppress
from typing import TypeVar

from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.kept_value import KeptValue, progress_id
from mastermind_server.storage.records import Outdated
from mastermind_shared.protocol.card_commands import PegStyle
from mastermind_shared.room.results import SavedFile


class KeptPegStyle(SavedFile, frozen=True, kw_only=True):
    style: PegStyle


class KeptLanguage(SavedFile, frozen=True, kw_only=True):
    code: str


_Choice = TypeVar("_Choice", KeptPegStyle, KeptLanguage)
RECORD_NAMES = {KeptPegStyle: "peg-style", KeptLanguage: "language"}


async def peg_style_of(caller: Caller) -> PegStyle | None:
    choice = await _read(_kept(caller, KeptPegStyle))
    return None if choice is None else choice.style


async def language_of(caller: Caller) -> str | None:
    choice = await _read(_kept(caller, KeptLanguage))
    return None if choice is None else choice.code


async def keep_choice(caller: Caller, choice: _Choice) -> None:
    """The last choice counts, whichever device or node it came through."""
    kept = _kept(caller, type(choice))
    while await _read(kept) != choice.with_version():
        with suppress(Outdated):
            await kept.write(choice)
            return


def _kept(caller: Caller, kind: type[_Choice]) -> KeptValue[_Choice]:
    return KeptValue(caller, progress_id(caller, RECORD_NAMES[kind]), kind)


async def _read(kept: KeptValue[_Choice]) -> _Choice | None:
    """A damaged record counts as no choice. It must not keep anyone from using their card."""
    try:
        return await kept.read()
    except UnreadableRecord:
        return None

"""A person's choice of colors and shapes for pegs, which follows their card to any browser."""

from contextlib import suppress

from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.kept_value import KeptValue, progress_id
from mastermind_server.storage.records import Outdated
from mastermind_shared.protocol.card_commands import PegStyle
from mastermind_shared.room.results import SavedFile


class KeptPegStyle(SavedFile, frozen=True, kw_only=True):
    style: PegStyle


async def peg_style_of(caller: Caller) -> PegStyle | None:
    return await _read(_kept(caller))


async def keep_peg_style(caller: Caller, style: PegStyle) -> None:
    """The last choice counts, whichever device or node it came through."""
    kept = _kept(caller)
    while await _read(kept) != style:
        with suppress(Outdated):
            await kept.write(KeptPegStyle(style=style))
            return


def _kept(caller: Caller) -> KeptValue[KeptPegStyle]:
    return KeptValue(caller, progress_id(caller, "peg-style"), KeptPegStyle)


async def _read(kept: KeptValue[KeptPegStyle]) -> PegStyle | None:
    """A damaged record counts as no choice. It must not keep anyone from using their card."""
    try:
        value = await kept.read()
    except UnreadableRecord:
        return None
    return None if value is None else value.style

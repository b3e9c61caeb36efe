"""Which of a list's matches a league is made of."""

import zlib
from collections.abc import Sequence

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.card_commands import Choice, Ticks
from mastermind_shared.view.kept.model import ListLine


def edition_of(lines: Sequence[ListLine]) -> str:
    """Names a list by its length and its keys."""
    return f"{len(lines)}-{zlib.crc32(' '.join(line.key for line in lines).encode()):08x}"


def chosen_keys(lines: Sequence[ListLine], choice: Choice) -> set[str]:
    """`lines` is the whole list, newest first."""
    if choice.ticks is not None:
        lines = _ticked(lines, choice.ticks)
    if choice.since is not None:
        lines = [line for line in lines if line.at >= choice.since]
    if choice.until is not None:
        lines = [line for line in lines if line.at < choice.until]
    return {line.key for line in lines}


def _ticked(lines: Sequence[ListLine], ticks: Ticks) -> list[ListLine]:
    """Matches that were played since the list was sent stand before it, and are not ticked."""
    length, _, _checksum = ticks.edition.partition("-")
    as_sent = lines[-int(length) :] if length.isdecimal() and int(length) > 0 else []
    if edition_of(as_sent) != ticks.edition:
        raise Refusal("list_changed", tr("Your list of matches has changed. Choose them again."))
    bits = "".join(f"{int(digit, 16):04b}" for digit in ticks.bits)
    return [line for line, bit in zip(as_sent, bits, strict=False) if bit == "1"]

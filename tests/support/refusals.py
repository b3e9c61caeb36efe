"""Catching what the referee refuses."""

import pytest

from mastermind_shared.errors import Refusal


def refusal_of(room, by, type, **fields):
    """What a `RuledRoom` answers to a command that it must refuse."""
    with pytest.raises(Refusal) as refusal:
        room.do(by, type, **fields)
    return refusal.value

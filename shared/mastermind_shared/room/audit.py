"""Checking, after the reveal, that a round was played honestly."""

from mastermind_shared.errors import InvalidCode
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Round


def audit(round: Round) -> str | None:
    """What is wrong with a finished round, or None if its code and every clue check out."""
    if round.commitment is None:
        return None
    # A secret or a salt that was never revealed is checked as empty, and so fails.
    secret = "" if round.secret is None else round.secret
    salt = "" if round.salt is None else round.salt
    if not round.evasive and commitment(salt, secret) != round.commitment:
        return "the revealed code is not the one that was set"
    try:
        round.rules.parse_secret(secret)
    except InvalidCode:
        return "the revealed code breaks the rules"
    for board in round.boards.values():
        for turn, row in enumerate(board.rows, start=1):
            if not row.missed and not _has_true_clue(row, secret, round.rules):
                return f"the clue for {board.name}'s guess {turn} was wrong"
    return None


def _has_true_clue(row: Row, secret: Code, rules: Rules) -> bool:
    """Whether the row's guess was revealed, and earns its clue from this secret."""
    if row.code is None or len(row.code) != len(secret):
        return False
    clue = score(secret, row.code, rules.clues)
    return (clue.exact, clue.partial, clue.marks) == (row.exact, row.partial, row.marks)

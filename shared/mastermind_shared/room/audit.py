"""Checking, after the reveal, that a round was played honestly."""

from mastermind_shared.errors import InvalidCode
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.round import Board, Round


def audit(round: Round) -> str | None:
    """A warning about a finished round, or None if its codes and every clue check out."""
    if not round.codes_set:
        return None
    for place, target in enumerate(round.targets):
        # A secret or a salt that was never revealed is checked as empty, and so fails.
        secret, salt = target.secret or "", target.salt or ""
        if not round.has_no_secret and commitment(salt, secret) != target.commitment:
            return tr(
                "Warning: this round was not fair, because the revealed code is not the one that "
                "was set."
            )
        try:
            round.rules.parse_secret(secret)
        except InvalidCode:
            return tr(
                "Warning: this round was not fair, because the revealed code breaks the rules."
            )
        for board in round.boards:
            if board.target == place and (turn := _false_clue(board, secret, round.rules)):
                return tr(
                    "Warning: this round was not fair, because the clue for {name}'s guess {turn} "
                    "was wrong.",
                    name=board.shown_name,
                    turn=turn,
                )
    return None


def _false_clue(board: Board, secret: Code, rules: Rules) -> int | None:
    """The first turn that has one."""
    for turn, row in enumerate(board.rows, start=1):
        if not row.missed and not _has_true_clue(row, secret, rules):
            return turn
    return None


def _has_true_clue(row: Row, secret: Code, rules: Rules) -> bool:
    """Whether the row's guess was revealed, and earns its clue from this secret."""
    if row.code is None or len(row.code) != len(secret):
        return False
    clue = score(secret, row.code, rules.clues)
    return (clue.exact, clue.partial, clue.marks) == (row.exact, row.partial, row.marks)

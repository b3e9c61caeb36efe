"""Checking, after the reveal, that a round was played honestly."""

from mastermind_shared.errors import InvalidCode
from mastermind_shared.game.scoring import score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.room.table import Round


def audit(round: Round) -> str | None:
    """What is wrong with a finished round, or None if its code and every clue check out."""
    if round.commitment is None:
        return None
    secret = round.secret or ""
    if commitment(round.salt or "", secret) != round.commitment:
        return "the revealed code is not the one that was set"
    try:
        round.rules.parse_secret(secret)
    except InvalidCode:
        return "the revealed code breaks the rules"
    for board in round.boards.values():
        for turn, row in enumerate(board.rows, 1):
            guess = row.code or ""
            if not row.missed and (
                len(guess) != len(secret) or score(secret, guess) != row.feedback
            ):
                return f"the clue for {board.name}'s guess {turn} was wrong"
    return None

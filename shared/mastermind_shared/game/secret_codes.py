"""Where secrets come from, and how a maker is held to one."""

import hashlib
import secrets
from collections.abc import Callable
from typing import TypeAlias

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code

SecretSource: TypeAlias = Callable[[Rules, int], Code]
"""The computer's secret for a round, given the rules and the round's number."""


def random_secret(rules: Rules, round: int) -> Code:
    return _nth_secret(rules, secrets.randbelow(rules.size))


def seeded_secrets(seed: str) -> SecretSource:
    """The same series on any machine and release, which `random` does not promise."""

    def secret(rules: Rules, round: int) -> Code:
        digest = hashlib.sha256(f"{seed}:{round}".encode(errors="surrogateescape")).digest()
        return _nth_secret(rules, int.from_bytes(digest, "big") % rules.size)

    return secret


def _nth_secret(rules: Rules, index: int) -> Code:
    unused = list(rules.symbols)
    code = ""
    for _ in range(rules.pegs):
        index, place = divmod(index, len(unused))
        code += unused[place] if rules.repeats else unused.pop(place)
    return code


def random_salt() -> str:
    return secrets.token_hex(16)


def commitment(salt: str, code: Code) -> str:
    """What is published when a code is set. It hides the code until the salt is revealed."""
    return hashlib.sha256(f"{salt}:{code}".encode()).hexdigest()

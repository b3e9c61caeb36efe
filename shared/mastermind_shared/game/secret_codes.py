"""Where secrets come from, and how a maker is held to one."""

import hashlib
import itertools
import secrets
from collections.abc import Callable
from typing import TypeAlias

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code

SecretSource: TypeAlias = Callable[[Rules, int], Code]
"""The computer's secret for a round, given the rules and the round's number."""


def random_secret(rules: Rules, round: int) -> Code:
    """The `SecretSource` that nobody can predict."""
    return _nth_secret(rules, secrets.randbelow(rules.size))


def seeded_secrets(seed: str) -> SecretSource:
    """A `SecretSource` whose series depends on the seed alone."""

    def secret(rules: Rules, round: int) -> Code:
        return _nth_secret(rules, seeded_draw(seed, round, below=rules.size))

    return secret


def daily_seed(day: str) -> str:
    """The seed whose first secret is the code of a day, which is written as YYYY-MM-DD."""
    return f"daily {day}"


def seeded_draw(seed: str, number: int, *, below: int) -> int:
    """One of a seed's series of random numbers.

    It hashes, since `random` does not promise the same series in every version of Python.
    """
    digest = hashlib.sha256(f"{seed}:{number}".encode(errors="surrogateescape")).digest()
    return int.from_bytes(digest, "big") % below


def every_secret(rules: Rules) -> list[Code]:
    """In symbol order."""
    if rules.repeats:
        return list(map("".join, itertools.product(rules.symbols, repeat=rules.pegs)))
    return list(map("".join, itertools.permutations(rules.symbols, rules.pegs)))


def _nth_secret(rules: Rules, index: int) -> Code:
    """The secret with this number, from 0 up to `rules.size`. Each digit of it picks one peg."""
    available = list(rules.symbols)
    code = ""
    for _ in range(rules.pegs):
        index, choice = divmod(index, len(available))
        code += available[choice]
        if not rules.repeats:
            del available[choice]
    return code


def random_salt() -> str:
    """Random text for a `commitment`, so that nobody can find the code by hashing every code."""
    return secrets.token_hex(16)


def commitment(salt: str, code: Code) -> str:
    """The hash that is published when a code is set.

    It tells nothing until the salt is revealed, and then it shows that the code was not changed.
    """
    return hashlib.sha256(f"{salt}:{code}".encode()).hexdigest()

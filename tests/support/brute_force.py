"""A scorer and a list of codes that share nothing with the program, to check it by."""

import itertools
import random
from collections import defaultdict


def marks(secret, guess):
    """A clue by place: every exact match, and then partial ones from the left."""
    found = ["x" if hidden == played else "-" for hidden, played in zip(secret, guess, strict=True)]
    spare = [hidden for hidden, mark in zip(secret, found, strict=True) if mark == "-"]
    for place, played in enumerate(guess):
        if found[place] == "-" and played in spare:
            spare.remove(played)
            found[place] = "o"
    return "".join(found)


def clue(rules, secret, guess):
    """Marks, or a pair of counts, as the rules ask. The public API takes either."""
    found = marks(secret, guess)
    if rules.clues == "places":
        return found
    return found.count("x"), found.count("o")


def secrets_of(rules):
    if rules.repeats:
        return ["".join(pegs) for pegs in itertools.product(rules.symbols, repeat=rules.pegs)]
    return ["".join(pegs) for pegs in itertools.permutations(rules.symbols, rules.pegs)]


def parts(rules, codes, guess):
    """The codes, grouped by the clue that they give to a guess."""
    groups = defaultdict(list)
    for code in codes:
        groups[clue(rules, code, guess)].append(code)
    return groups


def fitting(rules, history):
    """The secrets that fit a history of the program's own feedback."""
    codes = secrets_of(rules)
    for guess, feedback in history:
        codes = parts(rules, codes, guess)[feedback.marks or tuple(feedback)]
    return codes


def random_game(rules, rows, seed):
    """A secret, and a history of so many guesses that are picked by chance."""
    dice = random.Random(seed)

    def draw():
        if rules.repeats:
            return "".join(dice.choices(rules.symbols, k=rules.pegs))
        return "".join(dice.sample(rules.symbols, rules.pegs))

    secret = draw()
    guesses = [draw() for _ in range(rows)]
    return secret, [(guess, rules.score(secret, guess)) for guess in guesses]


def total_guesses(rules, play, *, hard=False, codes=None, history=()):
    """The guesses that a player takes, added up over every secret."""
    codes = secrets_of(rules) if codes is None else codes
    guess = play(history)
    assert guess in codes or not hard, f"{guess} does not fit {history}"
    total = len(codes)
    for given, part in parts(rules, codes, guess).items():
        if part != [guess]:
            longer = (*history, (guess, given))
            total += total_guesses(rules, play, hard=hard, codes=part, history=longer)
    return total


def least_total(rules, *, hard=False, codes=None):
    """The least total of any strategy, by trying every guess everywhere. For tiny boards."""
    every_guess = secrets_of(rules)
    known = {}

    def least(codes):
        if codes not in known:
            known[codes] = min(totals(codes))
        return known[codes]

    def totals(codes):
        for guess in codes if hard else every_guess:
            unsolved = [part for part in parts(rules, codes, guess).values() if part != [guess]]
            if all(len(part) < len(codes) for part in unsolved):
                yield len(codes) + sum(least(tuple(part)) for part in unsolved)

    return least(tuple(every_guess if codes is None else codes))

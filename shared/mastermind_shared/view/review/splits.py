"""Why another guess was better: a picture of how each would split the codes that were left."""

from typing import Literal, TypeAlias

from mastermind_shared.deduction.commentary import Groups, Splits
from mastermind_shared.deduction.grading import GuessGrade
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, Plural, number, tr, trc, trn
from mastermind_shared.view.prose import PegLine, Remark, Split

Advantage: TypeAlias = Literal["smaller_biggest", "more_groups", "smaller_groups", "could_win"]

_SENTENCES: dict[Advantage, Phrase] = {
    "smaller_biggest": Phrase(
        "The biggest group is smaller with {better}: it leaves at most {better_most} of the "
        "{codes} codes, but {played} could leave {played_most}."
    ),
    "more_groups": Phrase(
        "There are more groups with {better}, so on average it leaves fewer of the {codes} codes."
    ),
    "smaller_groups": Phrase(
        "The groups are more even with {better}, so on average it leaves fewer of the {codes} "
        "codes."
    ),
    "could_win": Phrase(
        "The groups are the same, but {better} could be the code and {played} cannot."
    ),
}


def how_to_read() -> Remark:
    text = tr(
        "A guess sorts the codes that are left into groups, one for each clue that it could get. "
        "The clue tells you which group has the code, so small groups are good."
    )
    return Remark(text, "muted")


def advantage_of_best(game: Game, graded: GuessGrade, splits: Splits) -> Advantage | None:
    """What the groups show in favor of the best guess, or None if its merit lies elsewhere.

    The best guess wins soonest, and so does not always make the best groups.
    """
    step, (played, better) = graded.step, splits
    if step.is_last or sum(played) == 1:  # All that matters then is to name the code.
        return None
    has_smaller_biggest, has_more_groups = better[0] < played[0], len(better) > len(played)
    if game.evasive:  # Its clue is always that of the biggest group.
        return "smaller_biggest" if has_smaller_biggest else None
    if better == played and step.best_possible and not step.possible:
        return "could_win"
    if _left_on_average(better) >= _left_on_average(played):
        return None
    if step.risky:  # With few guesses left, each group is one more chance.
        return "more_groups" if has_more_groups else None
    if has_smaller_biggest:
        return "smaller_biggest"
    return "more_groups" if has_more_groups else "smaller_groups"


def comparison(
    game: Game, graded: GuessGrade, splits: Splits
) -> tuple[Split, Split, Remark] | None:
    """The groups of a guess, those of the best one, and what to see in them."""
    advantage = advantage_of_best(game, graded, splits)
    if advantage is None:
        return None
    step, (played, better) = graded.step, splits
    sentence = _SENTENCES[advantage].with_values(
        played=step.guess,
        better=step.best,
        codes=number(sum(played)),
        played_most=number(played[0]),
        better_most=number(better[0]),
    )
    largest = max(played[0], better[0])
    labels = trc("beside a guess, short", "Played"), trc("beside a guess, short", "Better")
    width = max(map(len, labels))
    return (
        _split(labels[0].ljust(width), step.guess, played, largest),
        _split(labels[1].ljust(width), step.best, better, largest),
        Remark(str(sentence)),
    )


def _split(label: str, guess: Code, groups: Groups, largest: int) -> Split:
    codes = Plural("{count} code", "{count} codes").of(groups[0])
    text = trn(
        "{count} group of {n_codes}",
        "{count} groups, biggest {n_codes}",
        len(groups),
        n_codes=codes,
    )
    return Split(row=PegLine(label, guess), groups=groups, largest=largest, text=text)


def _left_on_average(groups: Groups) -> float:
    """The code is more likely to be in a big group, so each counts by its size."""
    return sum(size * size for size in groups) / sum(groups)

"""Asking a person for the clue of a guess: mark by mark, or as one count after the other."""

from msgspec import Struct

from mastermind_shared.activities.activity import ActivityQuestion, Replies
from mastermind_shared.activities.by_hand import clue_taps
from mastermind_shared.activities.tapping import ForTyping, TapRow
from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK, Code
from mastermind_shared.game.typed_clues import how_it_was_read, read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, PARTIAL
from mastermind_shared.language import Phrase, Typed, tr, trc, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import BACK, FIX, Action
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import rules_view

OTHER_GUESS = Action(
    Typed("other", "command"),
    Phrase("Other guess", "a button"),
    Phrase("Say which guess was played"),
)
"""Only where a board is tapped, since its clue is then asked for first."""
WHICH_GUESS = Phrase("Put in the guess that you played on your real board.")


def buttons() -> dict[str, str]:
    return {FIX.word: tr("Fix a row"), BACK.word: trc("a button", "Back")}


class ClueEntry(Struct, frozen=True):
    """A guess, and as much of its clue as has been given."""

    guess: Code
    exact: int | None = None
    partial: int | None = None

    @property
    def is_at_second_count(self) -> bool:
        """If so, "back" returns to the first."""
        return self.exact is not None

    def question(self, rules: Rules, actions: tuple[Action, ...]) -> ActivityQuestion:
        style, shown = rules.clue, rules_view(rules)
        taps: tuple[TapRow, ...] = (clue_taps.one_count(rules, self.exact),)
        label = _how_many(style.exact, shown.exact_meaning)
        if rules.clues == "places":
            typed = tr(
                "What is the clue, place by place "
                "({exact} right, {partial} elsewhere, {miss} neither)?",
                exact=EXACT_MARK,
                partial=PARTIAL_MARK,
                miss=MISS_MARK,
            )
            label = ForTyping(typed, tr("Which mark does each place get?"))
            taps = clue_taps.marks_by_place(rules, self.guess)
        elif self.is_at_second_count:
            label = _how_many(style.partial, shown.partial_meaning)
            if BACK not in actions:
                actions = (*actions, BACK)
        elif rules.pegs <= clue_taps.MOST_PEGS_FOR_ONE_TAP:
            label = ForTyping(label, tr("Which clue does {guess} get?", guess=self.guess))
            taps = (clue_taps.whole_clues(rules),)
        return ActivityQuestion(label=label, actions=actions, taps=taps, buttons=buttons())

    def answer(self, rules: Rules, text: str, replies: Replies) -> "Row | ClueEntry":
        """The row once its clue is whole and possible, and until then the entry."""
        if rules.clues == "counts":
            return self._with_counts(rules, text, replies)
        reading = read_clue(text, rules)
        clue = reading.feedback(rules.pegs)
        if reading.doubtful:
            replies.append(Remark(how_it_was_read(text, reading.labelled, reading.marks)))
        return Row.of(self.guess, clue)

    def _with_counts(self, rules: Rules, text: str, replies: Replies) -> "Row | ClueEntry":
        reading = read_answer(text, rules, asked=PARTIAL if self.is_at_second_count else EXACT)
        counts = reading.labelled
        largest = max(counts.values())
        if len(counts) == 1 and largest > rules.pegs:
            impossible = trn(
                "{number} is impossible with {count} peg.",
                "{number} is impossible with {count} pegs.",
                rules.pegs,
                number=largest,
            )
            raise InvalidClue(f"{impossible} {tr('Type one count, or both with a space between.')}")
        if reading.doubtful:
            replies.append(Remark(how_it_was_read(text, counts)))

        exact, partial = counts.get(EXACT, self.exact), counts.get(PARTIAL, self.partial)
        if exact is None or (partial is None and exact != rules.pegs):
            return ClueEntry(self.guess, exact, partial)
        try:
            return Row.of(self.guess, possible_feedback(exact, partial or 0, rules.pegs))
        except InvalidClue as error:  # Either count may be the wrong one, so both are asked again.
            replies.append(Remark(str(error), "bad"))
            return ClueEntry(self.guess)


def _how_many(marks: Phrase, meaning: str) -> str:
    return tr("How many {marks} ({meaning})?", marks=marks, meaning=meaning)

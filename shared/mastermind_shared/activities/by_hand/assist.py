"""Help at a physical board: the solver suggests, and the player says what was played and scored."""

from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.by_hand.board import PROBE, HandBoard
from mastermind_shared.activities.by_hand.clue_entry import (
    OTHER_GUESS,
    WHICH_GUESS,
    ClueEntry,
    buttons,
)
from mastermind_shared.activities.sentences import guess_label, win_after
from mastermind_shared.errors import InvalidCode, InvalidInput
from mastermind_shared.game.notation import read_symbols
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.typed_clues import NotAClue, read_clue, row_in_words
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import Advice
from mastermind_shared.transcripts.rows import is_whole_clue, split_row
from mastermind_shared.view.actions import BACK, FIX
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.codes_left import codes_left
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition
from mastermind_shared.wording import guesses


class _Turn(NamedTuple):
    """What was typed at the prompt for a guess."""

    guess: Code
    clue: Feedback | None = None
    doubtful: bool = False


class Assist(HandBoard, frozen=True):
    title: ClassVar[Phrase] = Phrase("At a real board")
    caption: ClassVar[Phrase] = Phrase("on the real board")
    instructions: ClassVar[tuple[Phrase, ...]] = (
        Phrase("I suggest a guess. Play it on your real board, and tap the clue that it gets."),
        Phrase('If you played something else, tap "Other guess" first. "Fix a row" mends a slip.'),
    )
    players_guesses: ClassVar[bool] = True

    def _task(self) -> str:
        return composition(self.game.rules)

    def _advised(self, advice: Advice) -> Self:
        if len(self.rows) >= MOST_GUESSES:  # A real board may have more rows than the rules say.
            return replace(self, stage="ended")
        entry = ClueEntry(advice.guess) if self.is_tapped else None
        return replace(self, stage="turn", advice=advice, entry=entry)

    def _turn(self, board: BoardScene) -> ActivityView:
        advice = self.advice
        assert advice is not None
        suggestion = tr("Try {guess}.", guess=advice.guess)
        remarks = [Remark(f"{codes_left(advice.remaining)} {suggestion}", "strong")]
        if advice.probe:
            remarks.append(Remark(str(PROBE), "muted"))
        if self.is_tapped:
            return self._tapped_turn(replace(board, remarks=remarks), advice.guess)
        if self.entry:
            clue = self.entry.question(board.rules, (*self._actions, BACK))
            return ActivityView(replace(board, pending=self.entry.guess), clue)
        if not self.rows:
            how = tr("Press Enter to play it, or type what you played instead.")
            remarks.append(Remark(how, "muted"))
        guess = ActivityQuestion(
            label=guess_label(len(self.rows) + 1),
            kind="code",
            actions=self._actions,
            submit=trc("what Enter does", "play {guess}", guess=advice.guess),
        )
        return ActivityView(replace(board, remarks=remarks, pending=advice.guess), guess)

    def _tapped_turn(self, board: BoardScene, suggested: Code) -> ActivityView:
        if self.entry is None:
            guess = ActivityQuestion(
                label=tr("What you played:"), kind="code", actions=(BACK,), buttons=buttons()
            )
            return ActivityView(replace(board, remarks=[Remark(str(WHICH_GUESS), "strong")]), guess)
        board = replace(board, pending=self.entry.guess)
        if self.entry.guess == suggested:
            task = tr("Play this on your real board.")
            board = replace(board, reminder=self._tapped_reminder(task))
            return ActivityView(
                board, self.entry.question(board.rules, (OTHER_GUESS, *self._actions))
            )
        played = Remark(tr("You played {guess}.", guess=self.entry.guess), "strong")
        clue = self.entry.question(board.rules, (BACK, *self._actions))
        return ActivityView(replace(board, remarks=[played]), clue)

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.advice is None or self.entry or self.correction:  # It is not asking for a guess.
            return super()._answer(text, replies)
        turn = _read_turn(self.game.rules, self.advice.guess, text)
        broken = self.game.forbidding_row(turn.guess, self.played.history)
        if broken is not None:
            if self.is_tapped:
                way_out = tr("If that clue was off, go back and fix its row.")
            else:
                way_out = tr('If that clue was off, type "{fix}".', fix=FIX.typed)
            raise InvalidInput(f"{broken.sentence} {way_out}")
        if turn.clue is None:
            return replace(self, entry=ClueEntry(turn.guess))
        if turn.doubtful:
            replies.append(Remark(tr("Took it as {row}.", row=row_in_words(turn.guess, turn.clue))))
        return self._thinking((*self.rows, Row.of(turn.guess, turn.clue)))

    def _ending(self) -> list[Remark]:
        if self.played.solved:
            return [win_after(len(self.rows))]
        full = tr("The board is full: it has room for {guesses}.", guesses=guesses(MOST_GUESSES))
        return [Remark(full, "strong")]


def _read_turn(rules: Rules, suggested: Code, text: str) -> _Turn:
    """A guess, a guess with its clue, or the clue of the suggestion. An empty line plays that."""
    if not text.strip():
        return _Turn(suggested)
    try:
        return _Turn(rules.parse(text))
    except InvalidCode:
        turn = _turn_with_clue(rules, suggested, text)
        if turn is None:
            raise
        return turn


def _turn_with_clue(rules: Rules, suggested: Code, text: str) -> _Turn | None:
    """None if the text is likelier a mistyped guess."""
    guess, clue, doubtful = suggested, text, False
    row = split_row(text, rules)
    if row is not None and row.has_plain_label and not is_whole_clue(text, rules):
        guess, clue, doubtful = row.guess, row.clue, row.doubtful
    elif _is_only_pegs(rules, text):
        return None
    try:
        reading = read_clue(clue, rules)
    except NotAClue:
        return None
    if len(reading.bare) == 1:
        return None
    return _Turn(guess, reading.feedback(rules.pegs), doubtful or reading.doubtful)


def _is_only_pegs(rules: Rules, text: str) -> bool:
    """Whether it could be a guess of the wrong length, as "BWW" could."""
    if any(char.isdigit() for char in text):
        return False
    try:
        return bool(read_symbols(text, rules.symbols))
    except InvalidCode:
        return False

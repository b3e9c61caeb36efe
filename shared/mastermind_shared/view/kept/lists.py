"""The list of a card's matches and games."""

from datetime import date

from msgspec import Struct, field

from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.card_commands import DeleteAll, ExportAll
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import StoredVariants
from mastermind_shared.view.kept.model import Button, ListLine
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import counted, guesses, listed

CHALLENGE_GAME = "g-challenge-"
"""How the key of a game from a challenge begins."""

HOMEWORK_GAME = "g-homework-"

DAILY_KEY = "g-daily-"
"""With its date, the key of a game against a daily code."""


class MatchOutline(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a list says of a match. The fields are a stored format."""

    room: str
    rules: RuleSheet
    """Those of its first round, as the variants are."""
    variants: StoredVariants = field(name="way")
    players: int
    rounds: int
    winners: tuple[str, ...]
    cooperative: bool
    teams: int = 0
    duel: bool = False
    drawn: bool = False

    @classmethod
    def of(cls, export: Export, summary: MatchSummary) -> "MatchOutline":
        return cls(
            room=export.room,
            rules=export.results[0].rules,
            variants=StoredVariants.of(export.results[0]),
            players=len(summary.players),
            rounds=export.rounds,
            winners=_winners(export, summary),
            cooperative=summary.cooperative,
            teams=len(export.standings) if export.mode == "teams" else 0,
            duel=export.mode == "duel",
            drawn=export.mode == "duel" and summary.undecided,
        )

    def line(self, key: str, at: float) -> ListLine:
        return ListLine(
            key=key,
            at=at,
            title=self.variants.title(self.rules),
            summary=self._summary(),
            outcome=self._outcome(),
        )

    def _summary(self) -> str:
        players, rounds = counted(self.players, "player"), counted(self.rounds, "round")
        if self.duel:
            return f"Room {self.room} had a duel of {rounds}."
        if self.teams:
            return f"Room {self.room} had {players} in {counted(self.teams, 'team')}, and {rounds}."
        return f"Room {self.room} had {players} and {rounds}."

    def _outcome(self) -> str:
        if self.drawn:
            return "It was a draw."
        if not self.winners:
            return "Nobody broke a code."
        if self.cooperative and len(self.winners) == self.players:
            return "They played as one team."
        if len(self.winners) == 1:
            return f"{self.winners[0]} came first."
        return f"{listed(self.winners)} shared first place."


def _winners(export: Export, summary: MatchSummary) -> tuple[str, ...]:
    if export.mode == "teams" and any(result.solved for result in export.results):
        return tuple(team.name for team in export.standings if team.place == 1)
    return tuple(player.name for player in summary.players if player.won)


class GameOutline(Struct, frozen=True, kw_only=True):
    """What a list says of a person's own game. The fields are a stored format."""

    room: str
    """Empty for a game against the computer alone."""
    rules: RuleSheet
    variants: StoredVariants = field(name="way")
    guesses: int
    solved: bool

    @classmethod
    def of(cls, export: Export) -> "GameOutline":
        (result,) = export.results
        return cls(
            room=export.room,
            rules=result.rules,
            variants=StoredVariants.of(result),
            guesses=result.guesses,
            solved=result.solved,
        )

    def line(self, key: str, at: float) -> ListLine:
        summary = f"You played in room {self.room}." if self.room else "You played the computer."
        if key.startswith(DAILY_KEY):
            summary = "You played the daily code."
        if key.startswith(CHALLENGE_GAME):
            summary = "You played a challenge."
        if key.startswith(HOMEWORK_GAME):
            summary = "You played it as homework."
        if self.solved:
            outcome = f"You broke the code in {guesses(self.guesses)}."
        else:
            outcome = f"The code was not broken in {guesses(self.guesses)}."
        title = self.variants.title(self.rules)
        return ListLine(key=key, at=at, title=title, summary=summary, outcome=outcome)


def day_of_key(key: str) -> date | None:
    return date.fromisoformat(key.removeprefix(DAILY_KEY)) if key.startswith(DAILY_KEY) else None


def how_long_note(most_of_a_kind: int) -> Remark:
    return Remark(
        "This server keeps your results for a year after you last came with your card. "
        f"A card holds up to {most_of_a_kind:,} matches, and as many games.",
        "muted",
    )


def unreadable_note(count: int) -> Remark:
    return Remark(
        f"This server cannot read {count:,} of your results. Tell whoever runs the server.", "bad"
    )


STILL_SAVING = Remark(
    "The newest results may be missing, because they are still being saved. Look again soon.", "bad"
)
STILL_GRADING = Remark(
    "Some boards have no accuracy yet, because it takes time to work out. Ask again in a minute.",
    "muted",
)


def list_buttons(*, is_in_a_club: bool) -> tuple[Button, ...]:
    warning = (
        "Delete all of your games, matches, challenges and progress from this server? "
        "This cannot be undone."
    )
    if is_in_a_club:
        warning += " Your club keeps its own record of your homework and its matches."
    return (
        Button("Download everything", ExportAll()),
        Button("Delete everything", DeleteAll(), warning),
    )

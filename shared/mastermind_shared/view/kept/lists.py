"""The list of a card's matches and games."""

from datetime import date

from msgspec import Struct, field

from mastermind_shared.language import Plural, number, tr, trn
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.card_commands import DeleteAll, ExportAll
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import StoredVariants
from mastermind_shared.shown_names import shown_name, shown_team
from mastermind_shared.view.kept.model import Button, ListLine
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import listed

CHALLENGE_GAME = "g-challenge-"
"""How the key of a game from a challenge begins."""

HOMEWORK_GAME = "g-homework-"

DAILY_KEY = "g-daily-"
"""With its date, the key of a game against a daily code."""

MATCHES = Plural("{count} match", "{count} matches")
PLAYERS = Plural("{count} player", "{count} players")
ROUNDS = Plural("{count} round", "{count} rounds")
_TEAMS = Plural("{count} team", "{count} teams")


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
            title=self.variants.worded_title(self.rules),
            summary=self._summary(),
            outcome=self._outcome(),
        )

    def _summary(self) -> str:
        players, rounds = PLAYERS.of(self.players), ROUNDS.of(self.rounds)
        if self.duel:
            return tr("Room {room} had a duel of {rounds}.", room=self.room, rounds=rounds)
        if self.teams:
            return tr(
                "Room {room} had {players} in {teams}, and {rounds}.",
                room=self.room,
                players=players,
                teams=_TEAMS.of(self.teams),
                rounds=rounds,
            )
        return tr(
            "Room {room} had {players} and {rounds}.",
            room=self.room,
            players=players,
            rounds=rounds,
        )

    def _outcome(self) -> str:
        if self.drawn:
            return tr("It was a draw.")
        if not self.winners:
            return tr("Nobody broke a code.")
        if self.cooperative and len(self.winners) == self.players:
            return tr("They played as one team.")
        winners = list(map(shown_team if self.teams else shown_name, self.winners))
        if len(winners) == 1:
            return tr("{name} came first.", name=winners[0])
        return tr("{names} shared first place.", names=listed(winners))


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
        title, summary = self.variants.worded_title(self.rules), self._summary(key)
        return ListLine(key=key, at=at, title=title, summary=summary, outcome=self._outcome())

    def _summary(self, key: str) -> str:
        if key.startswith(DAILY_KEY):
            return tr("You played the daily code.")
        if key.startswith(CHALLENGE_GAME):
            return tr("You played a challenge.")
        if key.startswith(HOMEWORK_GAME):
            return tr("You played it as homework.")
        if self.room:
            return tr("You played in room {room}.", room=self.room)
        return tr("You played the computer.")

    def _outcome(self) -> str:
        if self.solved:
            return trn(
                "You broke the code in {count} guess.",
                "You broke the code in {count} guesses.",
                self.guesses,
            )
        return trn(
            "The code was not broken in {count} guess.",
            "The code was not broken in {count} guesses.",
            self.guesses,
        )


def day_of_key(key: str) -> date | None:
    return date.fromisoformat(key.removeprefix(DAILY_KEY)) if key.startswith(DAILY_KEY) else None


def how_long_note(most_of_a_kind: int) -> Remark:
    return Remark(
        tr(
            "This server keeps your results for a year after you last came with your card. "
            "A card holds up to {most} matches, and as many games.",
            most=number(most_of_a_kind),
        ),
        "muted",
    )


def unreadable_note(count: int) -> Remark:
    text = trn(
        "This server cannot read {count} of your results. Tell whoever runs the server.",
        "This server cannot read {count} of your results. Tell whoever runs the server.",
        count,
    )
    return Remark(text, "bad")


def still_saving() -> Remark:
    text = tr(
        "The newest results may be missing, because they are still being saved. Look again soon."
    )
    return Remark(text, "bad")


def still_grading() -> Remark:
    text = tr(
        "Some boards have no accuracy yet, because it takes time to work out. "
        "Ask again in a minute."
    )
    return Remark(text, "muted")


def list_buttons(*, is_in_a_club: bool) -> tuple[Button, ...]:
    warning = tr(
        "Delete all of your games, matches, challenges and progress from this server? "
        "This cannot be undone."
    )
    if is_in_a_club:
        warning += " " + tr("Your club keeps its own record of your homework and its matches.")
    return (
        Button(tr("Download everything"), ExportAll()),
        Button(tr("Delete everything"), DeleteAll(), warning),
    )

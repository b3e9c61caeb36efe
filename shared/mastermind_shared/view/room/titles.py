"""How a room, its game and its rounds are named in a few words."""

from mastermind_shared.game.rules import Rules
from mastermind_shared.language import cached_by_language, tr, trc
from mastermind_shared.protocol.fields import Seat, Settings
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Table
from mastermind_shared.settings import OF_A_ROOM, OF_SOLO, Setting
from mastermind_shared.shown_names import shown_level
from mastermind_shared.view.room.spotlight import counts_as_own

_BESIDES_ROUNDS = tuple(setting for setting in OF_A_ROOM if setting.key != "rounds")


def round_title(table: Table) -> str:
    """Which round it is: "round 7" or, in a match, "round 2 of 4"."""
    if table.round is None:
        return tr("waiting room")
    number = round_number_shown(table, table.round)
    if table.match:
        return tr("round {number} of {rounds}", number=number, rounds=table.match.rounds)
    return tr("round {number}", number=number)


def round_number_shown(table: Table, round: Round) -> int:
    """In a match, people count from its first round, and not from the room's."""
    if table.match is None:
        return round.number
    if not table.played:
        return 1
    return round.number - table.played[0].number + 1


def review_title(round: Round, board: Board, viewer: Seat | None) -> str:
    if counts_as_own(round, board, viewer):
        return trc("a title", "Review")
    return tr("Review of {name}", name=board.shown_name)


def headline(table: Table) -> tuple[str, ...]:
    """The room, the round, the rules and the settings: most important first."""
    if table.settings.solo:
        return _solo_headline(table)
    facts = [tr("room {room}", room=table.room), round_title(table)]
    if table.paused:
        facts.insert(1, tr("paused"))
    in_a_match = table.match is not None  # The round's title then gives its length.
    return (*facts, *_game_in_words(table.rules, table.settings, with_rounds=not in_a_match))


def setup(table: Table) -> str:
    """The rules and every unusual setting, as they are for the next round."""
    return ", ".join(_game_in_words(table.rules, table.settings, with_rounds=True))


@cached_by_language
def _game_in_words(rules: Rules, settings: Settings, *, with_rounds: bool) -> tuple[str, ...]:
    return (rules.worded_title, *unusual(OF_A_ROOM if with_rounds else _BESIDES_ROUNDS, settings))


def _solo_headline(table: Table) -> tuple[str, ...]:
    game_number = table.round.number if table.round else 1
    facts = [
        table.rules.worded_title,
        tr("game {number}", number=game_number),
        *unusual(OF_SOLO, table.settings),
    ]
    if table.round and table.round.rival:
        facts.append(tr("rival: {level}", level=shown_level(table.round.rival)))
    return tuple(facts)


def unusual(rows: tuple[Setting, ...], settings: Settings) -> tuple[str, ...]:
    """A few words for each of these settings that is not as usual."""
    phrases = [row.in_headline(getattr(settings, row.key)) for row in rows if row.part != "rules"]
    return tuple(phrase for phrase in phrases if phrase)

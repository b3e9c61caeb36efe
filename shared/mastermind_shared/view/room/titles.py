"""How a room, its game and its rounds are named in a few words."""

from mastermind_shared.protocol.fields import Settings
from mastermind_shared.room.table import Round, Table
from mastermind_shared.wording import counted


def round_title(table: Table) -> str:
    """Which round it is: "round 7" or, in a match, "round 2 of 4"."""
    if table.round is None:
        return "waiting room"
    title = f"round {round_number_shown(table, table.round)}"
    if table.match:
        return f"{title} of {table.match.rounds}"
    return title


def round_number_shown(table: Table, round: Round) -> int:
    """In a match, people count from its first round, and not from the room's."""
    if table.match is None:
        return round.number
    if not table.played:
        return 1
    return round.number - table.played[0].number + 1


def headline(table: Table) -> tuple[str, ...]:
    """The room, the round, the rules and the settings: most important first."""
    if table.settings.solo:
        return _solo_headline(table)
    facts = [f"room {table.room}", round_title(table), table.rules.title]
    if table.paused:
        facts.insert(1, "paused")
    if table.match is None:  # In a match, the round's title gives the length.
        facts += _length(table.settings)
    return (*facts, *_options(table.settings))


def setup(table: Table) -> str:
    """The rules and every unusual setting, as they are for the next round."""
    return ", ".join([table.rules.title, *_length(table.settings), *_options(table.settings)])


def _solo_headline(table: Table) -> tuple[str, ...]:
    game_number = table.round.number if table.round else 1
    facts = [table.rules.title, f"game {game_number}"]
    if table.settings.hard:
        facts.append("hard mode")
    if table.settings.evasive:
        facts.append("evasive maker")
    if table.round and table.round.rival:
        facts.append(f"rival: {table.round.rival}")
    return tuple(facts)


def _length(settings: Settings) -> list[str]:
    if settings.rounds is None:
        return []
    return [counted(settings.rounds, "round")]


def _options(settings: Settings) -> list[str]:
    """A few words for each other setting that is not the usual one."""
    clock = f"{settings.clock:g} s a guess" if settings.clock else ""
    options = [
        (settings.hard, "hard mode"),
        (settings.rotate, "rotating maker"),
        (settings.mode == "coop", "one shared board"),
        (settings.clock is not None, clock),
        (settings.strict, "strict"),
        (settings.hints, "hints allowed"),
        (settings.show_pegs, "spectators see pegs"),
        (settings.locked, "locked"),
        (settings.muted, "chat muted"),
        (settings.unlisted, "unlisted"),
    ]
    return [words for applies, words in options if applies]

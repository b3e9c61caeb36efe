"""The names in a class roster, as a school exports it or a teacher pastes it."""

from mastermind_shared.clubs.roster.reading import Roster, RosterColumn, read_roster

__all__ = ["Roster", "RosterColumn", "read_roster"]

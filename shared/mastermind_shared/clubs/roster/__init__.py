"""The names in a class roster, as a school exports it or a teacher pastes it."""

from mastermind_shared.clubs.roster.reading import RosterColumn, RosterNames, read_roster

__all__ = ["RosterColumn", "RosterNames", "read_roster"]

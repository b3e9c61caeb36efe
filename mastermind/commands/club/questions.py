"""Settling how a roster is read: with the person at a terminal, or with nobody to ask."""

import asyncio

from mastermind_client.network.new_club import NewClub
from mastermind_client.reports.club import column_lines, roster_lines
from mastermind_shared.clubs.replies import RosterReply
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.game.yes_or_no import is_no, is_yes, short_answers
from mastermind_shared.language import Phrase, tr
from mastermind_shared.text import complain, printable

_IN_DOUBT = Phrase("It is not clear which column has the names:")
_LONGEST_ANSWER = 200


def read_unattended(club: NewClub, column: str) -> RosterReply:
    roster = asyncio.run(club.read(column))
    if roster.is_in_doubt:
        for line in [str(_IN_DOUBT), *column_lines(roster)]:
            complain(line)
        raise InvalidInput(
            tr("Nothing was made. Name the column, as in --column {column}.", column=roster.column)
        )
    for note in roster.notes:
        complain(note)
    return roster


def read_and_confirm(club: NewClub, column: str, name: str) -> RosterReply:
    """Raises `InvalidInput` unless they agree to what was read."""
    roster = asyncio.run(club.read(column))
    if roster.is_in_doubt:
        print(_IN_DOUBT, *column_lines(roster), sep="\n")
        roster = _read_chosen_column(club, roster.column)
    print(*roster_lines(roster), sep="\n")
    if _agrees(tr('Make the club "{name}" with these members?', name=name)):
        return roster
    if len(roster.columns) > 1:
        print(tr("With --column, the file can be read in these ways:"))
        print(*column_lines(roster), sep="\n")
    raise InvalidInput(tr("Nothing was made."))


def _read_chosen_column(club: NewClub, likeliest: str) -> RosterReply:
    while True:
        column = _ask(tr("Which column?") + f" [{likeliest}]") or likeliest
        try:
            return asyncio.run(club.read(column))
        except Refusal as refusal:
            complain(str(refusal))


def _agrees(question: str) -> bool:
    yes, no = short_answers()
    while True:
        answer = _ask(f"{question} ({yes}/{no})")
        if is_yes(answer) or is_no(answer):
            return is_yes(answer)
        print(tr("Please answer {yes} or {no}.", yes=yes, no=no))


def _ask(question: str) -> str:
    try:
        return printable(input(f"{question} ")).strip()[:_LONGEST_ANSWER]
    except EOFError:
        print()
        raise InvalidInput(tr("Nothing was made.")) from None

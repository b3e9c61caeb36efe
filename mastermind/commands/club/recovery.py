"""`mastermind club list` and `club card`, which work on this machine's data folder."""

import asyncio
import json
from argparse import Namespace

from mastermind_client.reports.printing import print_lines
from mastermind_server.people.clubs.recovery import clubs_in, new_leader_card
from mastermind_server.storage.people_file import PEOPLE_FILE
from mastermind_shared.clubs.club import Club
from mastermind_shared.language import tr, trn
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.text import printable
from mastermind_shared.wording import listed


def list_clubs(arguments: Namespace) -> None:
    clubs = asyncio.run(clubs_in(data_folder() / PEOPLE_FILE))
    if arguments.json:
        data = [
            {
                "club": club.id,
                "name": club.name,
                "leaders": _leaders_of(club),
                "members": [member.label for member in club.members],
            }
            for club in clubs
        ]
        print(json.dumps(data, indent=2))
        return
    for club in clubs:
        about = trn(
            "{club}: {count} member, led by {leaders}",
            "{club}: {count} members, led by {leaders}",
            len(club.members),
            club=club.name,
            leaders=listed(_leaders_of(club)),
        )
        print_lines(f"{club.id}  {about}")
    if clubs:
        print_lines(
            tr('If a leader has lost their card, "mastermind club card CLUB" gives them a new one.')
        )
    else:
        print(printable(tr("There is no club in {folder}.", folder=data_folder())))
        print_lines(
            tr('This lists the clubs of a server on this machine. "mastermind club new" makes one.')
        )


def _leaders_of(club: Club) -> list[str]:
    return [leader.label for leader in club.leaders]


def give_leader_card(arguments: Namespace) -> None:
    given = asyncio.run(
        new_leader_card(data_folder() / PEOPLE_FILE, arguments.club, arguments.leader)
    )
    if arguments.json:
        data = {"card": given.card, "leader": given.leader, "clubs": given.clubs}
        print(json.dumps(data, indent=2))
        return
    print(printable(tr("The new card of {leader}: {card}", leader=given.leader, card=given.card)))
    clubs = printable(listed(given.clubs))
    print_lines(tr("It leads {clubs}. The old card leads no club any more.", clubs=clubs))
    print_lines(tr("Members' cards still work. To print them again, replace them first."))
    print_lines(
        tr(
            'Type it under "{button}" in a browser, or after --card in a command.',
            button=tr("I have a card"),
        )
    )

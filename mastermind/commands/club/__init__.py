"""`mastermind club`. Only `new` needs the network, and only the rest need the server's code."""

from argparse import Namespace


def run(arguments: Namespace) -> None:
    if arguments.action == "new":
        from mastermind.commands.club.new import make_club

        make_club(arguments)
        return
    from mastermind.commands.club.recovery import give_leader_card, list_clubs

    if arguments.action == "card":
        give_leader_card(arguments)
    else:
        list_clubs(arguments)

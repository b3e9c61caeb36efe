"""Matches played out by the referee alone, and their files."""

from mastermind_server.referee import seating
from mastermind_shared.matches.files import exported
from mastermind_shared.protocol.codec import decode_from_server
from tests.support.tables import RuledRoom, someone

SECRET = "RWGG"
MISSES = ("RRYY", "BBPP", "YYBB", "PPRR", "WWWW")


def new_game(*breakers, day=0, **settings):
    """Ada makes, on a day of her choice."""
    game = RuledRoom(*breakers, settings=settings)
    game.now = 1_798_200_000.0 + day * 86_400
    return game


def seat_with_card(game, name, person, server="school"):
    """Seat a breaker whom the room knows as a person."""
    client = someone(f"{server}.{person}", brought_card=True)
    game.rule(lambda draft: seating.seat_person(draft, name, "breaker", f"of {person}", client))
    return game


def game_of_people(people, server="school", **settings):
    """`people` has the name that each person asks for, in the order in which they join."""
    game = new_game(**settings)
    for person, name in people.items():
        seat_with_card(game, name, person, server)
    return game


def play_round(game, *lengths):
    """Play a round in which each breaker, in the order of the seats, takes so many guesses."""
    game.start()
    for seat, length in zip(sorted(game.table.round.breakers), lengths, strict=True):
        game.now += 10
        game.guess(seat, *MISSES[: length - 1], SECRET)
    return game


def events_of(game, seat=1):
    return [decode_from_server(entry.seen_by(seat)) for entry in game.entries]


def write_export(game, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(exported(game.table, "json"))
    return path

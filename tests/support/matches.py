"""Matches played out by the referee alone, and their files."""

from mastermind_server.referee import seating
from mastermind_shared.matches.accuracy import graded
from mastermind_shared.matches.files import file_of, shows_accuracy
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.room.export import Export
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


def teams_game(*breakers, **settings):
    """Ada makes. The breakers are dealt to Team Red and Team Blue in turn."""
    return new_game(*breakers, mode="teams", teams=2, **settings)


def play_teams(game, **lengths):
    """Play a round in which each team, named by its color, takes so many guesses."""
    for board in game.start().table.round.boards:
        for code in (*MISSES[: lengths[board.team.split()[1].lower()] - 1], SECRET):
            game.now += 10
            game.guess(game.table.round.board(board.seat).turn_of, code)
    return game


def duel(day=0):
    """Of Ada and Bo."""
    game = RuledRoom("Bo", role="breaker", settings={"mode": "duel"})
    game.now = 1_798_200_000.0 + day * 86_400
    return game


def play_duel(game, first, second):
    """Seat 1 breaks `SECRET` in so many guesses, and then seat 2 breaks GGWR."""
    number = game.do(1, "start").table.round.number
    for seat, code in ((1, "GGWR"), (2, SECRET)):
        if game.table.round.is_maker(seat):
            game.do(seat, "set_code", round=number, code=code)
    for seat, length, code in ((1, first, SECRET), (2, second, "GGWR")):
        game.now += 10
        game.guess(seat, *MISSES[: length - 1], code)
    return game


def events_of(game, seat=1):
    return [decode_from_server(entry.seen_by(seat)) for entry in game.entries]


def write_export(game, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(exported(game.table, "json"))
    return path


def exported(table, format, players=False):
    export = Export.of(table)
    if shows_accuracy(format, players=players):
        export = graded(export)
    return file_of(export, format, players=players)

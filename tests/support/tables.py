"""Rooms played out by the referee alone, for tests that need a table and no server."""

import json

from mastermind_client.terminal.ui.scenes import RoomScene
from mastermind_server import referee
from mastermind_server.presence.connections import Attendee
from mastermind_server.referee import seating, setup
from mastermind_server.referee.consequences import settle
from mastermind_server.referee.draft import Draft, Situation, State
from mastermind_shared.protocol.codec import decode_command, decode_from_server
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.viewpoint import Viewpoint


def fold(entries, seat):
    table = Table()
    for entry in entries:
        table = apply(table, decode_from_server(entry.seen_by(seat)))
    return table


def command(type, **fields):
    return decode_command(json.dumps({"type": type, **fields}))


def someone(person=None, *, seat=None, address=None, brought_card=False):
    return Attendee(seat, "", address, person, brought_card)


class RuledRoom:
    """Ada, in seat 1, owns the room. The computer's secret is always `secret`."""

    def __init__(self, *breakers, role="maker", secret="RWGG", client=None, **fields):
        self.state, self.entries, self.away, self.now = State(), [], {}, 1000.0
        self.secret = secret
        self.people = []
        create = command("create", name="Ada", role=role, **fields)
        self.rule(lambda draft: setup.open_room(draft, "KQTZ", create, None))
        self.seat("Ada", role, client)
        for name in breakers:
            self.seat(name)

    @property
    def table(self):
        return self.state.table

    def situation(self):
        return Situation(
            self.now, self.away, lambda rules, round: self.secret, people=lambda: self.people
        )

    def rule(self, ruling=lambda draft: None):
        draft = Draft(self.state, self.situation())
        ruling(draft)
        settle(draft)
        self.state = draft.state
        self.entries += draft.entries

    def seat(self, name, role="breaker", client=None):
        client = client or someone()
        self.rule(lambda draft: seating.seat_person(draft, name, role, f"hash of {name}", client))

    def do(self, by, type, **fields):
        return self.send(by, command(type, **fields))

    def send(self, by, command):
        sender = someone(f"whoever is in seat {by}", seat=by)
        self.rule(lambda draft: referee.decide(draft, sender, command))
        return self

    def start(self):
        """Start a round, and have its maker set `secret`."""
        round = self.do(self.table.owner, "start").table.round
        for maker in round.makers:
            self.do(maker, "set_code", round=round.number, code=self.secret)
        return self

    def guess(self, seat, *codes):
        for code in codes:
            round = self.table.round
            self.do(seat, "guess", round=round.number, turn=round.board(seat).turn, code=code)
        return self

    def wait(self, seconds):
        self.now += seconds
        self.rule()

    def view(self, seat, **choices):
        """What a seat is shown, built from the forms of the events that it was sent."""
        viewpoint = Viewpoint(
            table=fold(self.entries, seat),
            seat=seat,
            presence=Presence(away=tuple(self.away), just_left=tuple(self.situation().just_left)),
            now=self.now,
            **{"addresses": ("192.168.1.5/KQTZ",), **choices},
        )
        return view_of(viewpoint)

    def scene(self, seat, **choices):
        return RoomScene(self.view(seat, **choices), self.table.rules)

"""A match's scores as someone with a pencil would keep them. It shares no code with the fold."""

from fractions import Fraction
from typing import NamedTuple


class Line(NamedTuple):
    place: int
    total: int
    codes: int
    unsolved: int

    @property
    def solved_any(self):
        return self.unsolved < self.codes


class Sheet:
    """One round. Its people are seats, until the keeper is asked who sat in them."""

    def __init__(self, maker, breakers):
        self.maker, self.breakers = maker, breakers
        self.has_code = self.has_begun = False
        self.solved_in = {}


class Scorekeeper:
    """It hears a room's events as JSON, and is told who is who."""

    def __init__(self, *, limit, coop):
        self.penalty, self.coop = limit + 1, coop
        self.person_in = {}
        self.roles = {}
        self.rounds, self.rotation = [], []
        self.match_over = False
        self.is_ending_match = False
        self._live = None

    def same_person(self, first, second):
        self.person_in = {
            seat: first if person == second else person for seat, person in self.person_in.items()
        }

    def hear(self, event):
        getattr(self, f"_{event['type']}", lambda event: None)(event)

    def _player_joined(self, event):
        self.person_in.setdefault(event["seat"], event["name"])
        self.roles[event["seat"]] = event["role"]

    def _renamed(self, event):
        for seat in event["seats"]:
            self.same_person(event["name"], self.person_in[seat])

    _banned = _renamed

    def _role_changed(self, event):
        self.roles[event["seat"]] = event["role"]

    def _player_left(self, event):
        del self.roles[event["seat"]]

    def _round_started(self, event):
        if event["match"] or self.match_over:
            self.rounds, self.match_over = [], False
            self.rotation = event["match"]["rotation"] if event["match"] else []
        if self.rotation:
            maker = self.rotation[len(self.rounds) % len(self.rotation)]
        else:
            maker = next((seat for seat, role in self.roles.items() if role == "maker"), None)
        self._live = Sheet(maker, event["breakers"])

    def _code_set(self, event):
        self._live.has_code = True

    def _guess_scored(self, event):
        self._live.has_begun = True
        if event["exact"] == 4:
            self._live.solved_in[event["seat"]] = event["turn"]

    def _board_closed(self, event):
        self._live.has_begun = True

    _guess_missed = _board_closed

    def _round_ended(self, event):
        if self.is_ending_match and not self._live.has_begun:
            self._live.has_code = False
        self.rounds.append(self._live)

    def _match_ended(self, event):
        self.match_over = True

    def scores(self):
        """For each person, the score of each round that counts for them."""
        played = [round for round in self.rounds if round.has_code]
        seats = [*self.rotation, *(seat for round in played for seat in round.breakers)]
        scores = {}
        for person in {self.person_in[seat] for seat in seats}:
            own = {seat for seat, who in self.person_in.items() if who == person}
            for round in played:
                if round.maker in own and own.isdisjoint(round.breakers):
                    continue
                found = [turn for seat, turn in round.solved_in.items() if self.coop or seat in own]
                scores.setdefault(person, []).append(min(found, default=self.penalty))
        return scores

    def lines(self):
        scores = self.scores()
        mean = {person: Fraction(sum(each), len(each)) for person, each in scores.items()}
        return {
            person: Line(
                place=1 + sum(other < mean[person] for other in mean.values()),
                total=sum(each),
                codes=len(each),
                unsolved=each.count(self.penalty),
            )
            for person, each in scores.items()
        }

    def winners(self):
        return {name for name, line in self.lines().items() if line.place == 1 and line.solved_any}

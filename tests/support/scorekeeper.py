"""A match's scores as someone with a pencil would keep them. It shares no code with the fold."""

from fractions import Fraction
from typing import NamedTuple

TEAM_NAMES = ("Team Red", "Team Blue", "Team Green")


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

    def __init__(self, mode, maker, breakers, teams):
        self.mode, self.maker, self.breakers, self.teams = mode, maker, breakers, teams
        self.codes_owed = len(breakers) if mode == "duel" else 1
        self.has_begun = self.is_called_off = False
        self.solved_in = {}
        self.stopped = set()

    @property
    def counts(self):
        return self.codes_owed == 0 and not self.is_called_off

    @property
    def boards(self):
        """The seats of each."""
        if self.mode == "coop":
            return [self.breakers]
        return self.teams or [[seat] for seat in self.breakers]

    def solved_by(self, seats):
        """The turns in which these seats broke the code."""
        return [turn for seat, turn in self.solved_in.items() if seat in seats]

    def winners(self):
        fewest = min(self.solved_in.values(), default=None)
        best = [board for board in self.boards if fewest in self.solved_by(board)]
        return {seat for board in best for seat in board} - self.stopped


class Scorekeeper:
    """It hears a room's events as JSON, and is told who is who. It objects to unfair sides."""

    def __init__(self, *, limit):
        self.penalty = limit + 1
        self.settings = {}
        self.teams = []
        self.someone_has_gone = False
        self.in_match = False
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

    @property
    def breakers(self):
        return {seat for seat, role in self.roles.items() if role == "breaker"}

    def _room_created(self, event):
        if event["settings"]["teams"] != self.settings.get("teams"):
            self.teams = []
        self.settings = event["settings"]

    _room_changed = _room_created

    def _player_joined(self, event):
        self.person_in.setdefault(event["seat"], event["name"])
        self.roles[event["seat"]] = event["role"]

    def _renamed(self, event):
        for seat in event["seats"]:
            self.same_person(event["name"], self.person_in[seat])

    _banned = _renamed

    def _role_changed(self, event):
        self.someone_has_gone |= event["seat"] in self.breakers
        self.roles[event["seat"]] = event["role"]

    def _player_left(self, event):
        self.someone_has_gone |= event["seat"] in self.breakers
        del self.roles[event["seat"]]

    def _round_started(self, event):
        mode, teams = self.settings["mode"], event.get("teams") or []
        has_new_sides = self.rounds and self._sides(self.rounds[-1]) != self._sides(
            Sheet(mode, None, event["breakers"], teams)
        )
        if mode == "duel" and self.in_match:  # Whoever is left plays it out.
            assert set(event["breakers"]) == self.breakers <= set(self.rounds[0].breakers)
            has_new_sides = False
        elif mode == "duel":
            assert set(event["breakers"]) == self.breakers and len(self.breakers) == 2
        assert not (self.in_match and has_new_sides), "The match goes on with other sides."
        if mode == "teams":
            self._check_deal(teams)
        self._note_deal(teams)
        if event["match"] or self.match_over or has_new_sides:
            self.rounds, self.match_over = [], False
            self.in_match = bool(event["match"])
            self.rotation = event["match"]["rotation"] if event["match"] else []
        if self.rotation:
            maker = self.rotation[len(self.rounds) % len(self.rotation)]
        else:
            maker = next((seat for seat, role in self.roles.items() if role == "maker"), None)
        self._live = Sheet(mode, maker, event["breakers"], teams)

    def _sides(self, round):
        """What has to stay the same for the standings to go on."""
        if round.mode == "duel":
            return {self.person_in[seat] for seat in round.breakers}
        return len(round.teams)

    def _teams_changed(self, event):
        teams, moved = event["teams"], event.get("moved")
        self._check_everyone_has_a_team(teams)
        if moved is None:
            assert max(map(len, teams)) - min(map(len, teams)) <= 1, "A shuffle is uneven."
        elif all(self._kept()) and not self.someone_has_gone:
            for kept, team in zip(self._kept(), teams, strict=True):
                assert kept - {moved} <= set(team), "A move took someone else along."
        self._note_deal(teams)

    def _note_deal(self, teams):
        """Whoever has left still belongs to their team, in case they come back."""
        noted = [list(team) for team in teams]
        for team, before in zip(noted, self.teams, strict=False):
            team += [seat for seat in before if seat not in self.roles]
        self.teams, self.someone_has_gone = noted, False

    def _kept(self):
        """Who is left of each team, as it was last dealt."""
        if len(self.teams) != self.settings["teams"]:
            return [set() for _ in range(self.settings["teams"])]
        return [self.breakers.intersection(team) for team in self.teams]

    def _check_everyone_has_a_team(self, teams):
        assert len(teams) == self.settings["teams"]
        assert sorted(seat for team in teams for seat in team) == sorted(self.breakers)

    def _check_deal(self, teams):
        """Outside a match, a team that would be empty takes one player from another."""
        self._check_everyone_has_a_team(teams)
        kept = self._kept()
        stayed = all(before <= set(now) for before, now in zip(kept, teams, strict=True))
        was_filled = not (self.in_match or all(kept))
        if any(kept) and (self.someone_has_gone or was_filled):  # Then it matters who came when.
            assert self.in_match or all(teams), "A team is empty."
            assert stayed or not self.in_match, "Someone has changed teams unasked."
            return
        sizes = [len(team) for team in kept]
        for _latecomer in range(len(self.breakers) - sum(sizes)):
            sizes[sizes.index(min(sizes))] += 1
        assert sorted(map(len, teams)) == sorted(sizes), "A latecomer is not in the smallest team."
        assert stayed, "Someone has changed teams unasked."

    def _code_set(self, event):
        self._live.codes_owed -= 1

    def _guess_scored(self, event):
        self._live.has_begun = True
        if event["exact"] == 4:
            self._live.solved_in[event["seat"]] = event["turn"]

    def _board_closed(self, event):
        self._live.has_begun = True
        self._live.stopped.add(event["seat"])

    def _guess_missed(self, event):
        self._live.has_begun = True

    def _round_ended(self, event):
        assert set(event["winners"]) == self._live.winners()
        self._live.is_called_off = self.is_ending_match and not self._live.has_begun
        self.rounds.append(self._live)

    def _match_ended(self, event):
        self.match_over, self.in_match = True, False

    @property
    def is_by_team(self):
        return any(round.teams for round in self.rounds)

    def scores(self):
        """For each person or team, the score of each round that counts for them."""
        played = [round for round in self.rounds if round.counts]
        return self._scores_of_teams(played) if self.is_by_team else self._scores_of_people(played)

    def _scores_of_teams(self, played):
        scores = {}
        for round in played:
            for name, seats in zip(TEAM_NAMES, round.teams, strict=False):
                scores.setdefault(name, []).append(
                    min(round.solved_by(seats), default=self.penalty)
                )
        return scores

    def _scores_of_people(self, played):
        seats = [*self.rotation, *(seat for round in played for seat in round.breakers)]
        scores = {}
        for person in {self.person_in[seat] for seat in seats}:
            own = {seat for seat, who in self.person_in.items() if who == person}
            for round in played:
                if round.maker in own and own.isdisjoint(round.breakers):
                    continue
                found = round.solved_by(round.breakers if round.mode == "coop" else own)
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

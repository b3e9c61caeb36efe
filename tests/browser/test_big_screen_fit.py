"""In each phase, and at each usual size, all that is on the big screen can be read."""

import itertools

import pytest

from tests.support.clipping import unreadable

SIZES = [(1024, 768), (1366, 768), (1920, 1080), (1280, 720)]
LONG_CHAT = ("Whoever played the second row was thinking what I was thinking. " * 5)[:280]
FIRST_NAMES = ["Wolfgang", "Maximiliana", "Bartholomew", "Anastasia", "Muhammad", "Guinevere"]
SURNAMES = ["Hammersmith", "Wollongong", "Montgomery", "Featherstone", "Oyelaran"]
LONG_NAMES = [" ".join(parts) for parts in itertools.product(FIRST_NAMES, SURNAMES)]
SHORT_NAMES = ["Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]
CLASS_NAMES = [f"{name} {initial}." for name in FIRST_NAMES for initial in "ABCDEF"]


class Evening:
    """A room with a big screen. Ada owns it, and makes a code that is all red."""

    def __init__(self, devices, peers, names, *, smallest_print, rules, **settings):
        self._peers = peers
        self.ada = peers.create(rules=rules, settings=settings)
        self.guests = [self.join(name) for name in names]
        self.tv = devices.tv(f"/{self.ada.room}/watch")
        self.secret = "R" * rules.get("pegs", 4)
        self.faults = []
        self._smallest_print = smallest_print

    def join(self, name):
        return self._peers.join(self.ada.room, name)

    def miss(self, turn):
        """A wrong guess."""
        return ("RBGYPW" * 3)[turn % 6 :][: len(self.secret)]

    def look(self, phase, words):
        """Wait for the words, and note what cannot be read at each size."""
        self.tv.shows(words)
        for width, height in SIZES:
            self.tv.resize(width, height)
            found = unreadable(self.tv, smallest_print=self._smallest_print)
            self.faults += [f"{phase} at {width}x{height}: {fault}" for fault in found[:3]]


@pytest.mark.parametrize(
    ("names", "rules", "rows", "smallest_print"),
    [
        pytest.param(LONG_NAMES[:9], {}, 9, 8, id="class"),
        pytest.param(SHORT_NAMES[:3], {}, 5, 10, id="family"),
        pytest.param(["W" * 24], {"guesses": 30}, 25, 8, id="alone"),
        pytest.param(LONG_NAMES, {}, 4, 8, id="crowd"),
        pytest.param(LONG_NAMES[:2], {"pegs": 10, "colors": 12}, 9, 8, id="wide"),
        pytest.param(LONG_NAMES[:14], {"pegs": 10}, 3, 8, id="widecrowd"),
        pytest.param(SHORT_NAMES, {"pegs": 6, "clues": "places"}, 8, 8, id="places"),
    ],
)
def test_a_match_can_be_read_from_the_gathering_to_the_podium(
    devices, peers, names, rules, rows, smallest_print
):
    evening = Evening(
        devices, peers, names, smallest_print=smallest_print, rules=rules, rounds=2, clock=3600
    )
    ada, (first, *others) = evening.ada, evening.guests
    evening.look("gathering", names[-1])

    def solve(guest, round, misses):
        for turn in range(1, misses + 1):
            guest.do("guess", round=round, turn=turn, code=evening.miss(turn))
        guest.do("guess", round=round, turn=misses + 1, code=evening.secret)

    ada.start(evening.secret)
    for guest in evening.guests[:4]:
        solve(guest, 1, rows)
    if len(names) > 4:
        ada.do("end_round", round=1)
    first.do("chat", text=LONG_CHAT)
    evening.look("reveal", LONG_CHAT)

    ada.do("present", seat=first.seat, step=rows)
    evening.look("presentation", "blunder")

    ada.start(evening.secret, round=2)
    for guest in evening.guests:
        guest.do("guess", round=2, turn=1, code=evening.miss(0))
    ada.do("pause")
    evening.look("pause", "paused the round")
    ada.do("resume")
    for turn, guest in enumerate([first, *others[:3]]):
        if turn:
            guest.do("guess", round=2, turn=2, code=evening.miss(1))
        guest.do("guess", round=2, turn=3 if turn else 2, code=evening.secret)
    if len(names) > 4:
        evening.look("race", "has just solved it")
        ada.do("end_round", round=2)

    for name in SHORT_NAMES:
        evening.join(f"Late {name}")
    evening.tv.shows("Most accurate")
    evening.look("podium", "Late Hal")
    assert evening.faults == [], "\n".join(evening.faults)


@pytest.mark.parametrize(
    ("names", "rules", "rows", "smallest_print"),
    [
        pytest.param(LONG_NAMES[:7], {"guesses": 13}, 12, 10, id="team"),
        pytest.param(SHORT_NAMES[:3], {}, 9, 10, id="trio"),
        pytest.param(LONG_NAMES, {"pegs": 10, "guesses": 30}, 29, 8, id="bigteam"),
        pytest.param(SHORT_NAMES[:2], {"guesses": 99}, 98, 7, id="longest"),
    ],
)
def test_a_team_can_read_every_row_and_the_proposals(
    devices, peers, names, rules, rows, smallest_print
):
    evening = Evening(
        devices, peers, names, smallest_print=smallest_print, rules=rules, mode="coop"
    )
    evening.ada.start(evening.secret)
    turns = itertools.cycle(evening.guests)
    for turn in range(1, rows + 1):
        next(turns).do("guess", round=1, turn=turn, code=evening.miss(turn))
    on_turn = next(turns)
    for guest in evening.guests:
        if guest is not on_turn:
            guest.do("propose", round=1, turn=rows + 1, code=evening.secret)
    on_turn.do("chat", text=LONG_CHAT)
    evening.tv.has_board(*(evening.miss(turn) for turn in range(1, rows + 1)))
    evening.look("play", LONG_CHAT)

    on_turn.do("guess", round=1, turn=rows + 1, code=evening.secret)
    evening.look("reveal", "The team's winning board")
    assert evening.faults == [], "\n".join(evening.faults)


@pytest.mark.parametrize(
    ("teams", "names"),
    [(2, SHORT_NAMES), (2, LONG_NAMES + SHORT_NAMES[:6]), (4, LONG_NAMES[:16]), (12, CLASS_NAMES)],
    ids=["two", "twolarge", "four", "twelve"],
)
def test_teams_can_be_read_from_the_gathering_to_the_podium(devices, peers, teams, names):
    evening = Evening(
        devices, peers, names, smallest_print=7, rules={}, teams=teams, rounds=2, clock=3600
    )
    ada, guests = evening.ada, evening.guests
    ada.do("allow", seat=guests[0].seat, extra="hints")
    evening.look("gathering", "hints allowed")

    ada.start(evening.secret)
    for turn, guest in enumerate(guests[: teams + 1]):
        guest.do("guess", round=1, turn=turn // teams + 1, code=evening.miss(turn))
    guests[teams + 1].do("guess", round=1, turn=2, code=evening.secret)
    evening.look("race", "has just solved it")
    ada.do("end_round", round=1)
    evening.look("reveal", "Team Blue's winning board")
    ada.do("move", seat=guests[0].seat, team="Team Blue")
    ada.do("shuffle")
    evening.tv.until(lambda: "shuffled" in str(evening.tv.view["announcements"]), True)
    evening.look("shuffle", "Standings")

    ada.start(evening.secret, round=2)
    ada.do("end_round", round=2)
    evening.look("podium", "wins the match")
    assert evening.faults == [], "\n".join(evening.faults)

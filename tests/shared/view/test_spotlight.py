"""In a led room, pupils and big screens see the top and their own line, and never who is last."""

import random
import re

import msgspec
import pytest

from mastermind_client.terminal.line.narrator import Narrator
from mastermind_client.terminal.line.plain import plain
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.room.standings import points, scorecards
from mastermind_shared.view import actions
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.viewpoint import Viewpoint
from tests.support.classes import a_class, a_party, choices
from tests.support.findings import AtOnce
from tests.support.screens import room_view, text_of
from tests.support.seeds import seeds
from tests.support.tables import RuledRoom, fold


def kids(count):
    """Each is named for their seat."""
    return [f"Kid{seat:02}" for seat in range(2, count + 2)]


def named_in(*things):
    return {int(seat) for seat in re.findall(r"Kid(\d\d)", msgspec.json.encode(things).decode())}


def solve_in(game, *counts):
    """A count for each pupil. With None, the pupil gives up."""
    for seat, count in enumerate(counts, 2):
        if count is None:
            game.do(seat, "resign", round=game.table.round.number)
        else:
            game.guess(seat, *["RRYY"] * (count - 1), "RWGG")
    return game


@pytest.mark.parametrize(
    ("counts", "shown"),
    [
        ((2, 3), 1),
        ((2, 3, 4), 1),
        ((2, 2, 4), 2),
        ((2, 3, 4, 5), 2),
        ((2, 3, 3, 5), 1),
        ((2, 3, 3, 3), 1),
        ((2, 3, 4, 5, None), 3),
        ((2, None, None, None, None, None), 1),
        ((None, None, None), 0),
        ((3, 3, 3), 3),
        ((*range(1, 11), *[10] * 20), 9),
    ],
)
def test_the_top_is_at_most_half_and_never_splits_a_tie(counts, shown):
    game = solve_in(a_class(*kids(len(counts)), rounds=1).start(), *counts)
    assert named_in(game.view(None, compact=True)) == set(range(2, 2 + shown))
    assert len(game.view(1).standings) == len(game.view(1).round.boards) == len(counts)
    last = len(counts) + 1
    assert named_in(game.view(last).standings) == {*range(2, 2 + shown), last}


def test_those_who_have_gone_and_computers_are_no_cover_for_the_last():
    game = a_class(*kids(6), rounds=2).do(1, "add_computer").do(1, "add_computer").start()
    for seat in (5, 6, 7):
        game.do(seat, "leave")
    solve_in(game, 1, 2, 3).do(1, "end_round", round=1)
    assert named_in(game.view(None, compact=True)) == {2}


def test_the_last_racer_is_not_waited_for_by_name():
    game = solve_in(a_class(*kids(3), clock=30).start(), 1, 2).guess(4, "RRYY")
    game.do(1, "hurry")
    for seat in (None, 2):
        assert 4 not in named_in(game.view(seat, compact=True))
        assert "Kid04" not in text_of(room_view(game.scene(seat)), 120, 40)
    assert game.view(None).round.tally == "The class has made 4 guesses. 2 racers have solved it."
    assert game.view(1).question.status == "Waiting for Kid04."


def test_whoever_leads_a_round_is_shown_without_their_place_in_the_match():
    game = solve_in(a_class(*kids(4), rounds=2).start(), 1, 2, 3, None)
    race = game.start().guess(5, "RWGG").view(None).round
    assert [(line.name, line.place) for line in race.ranking] == [("Kid05", 1)]
    reveal = game.do(1, "end_round", round=2).view(None).round
    assert [(line.place, line.guesses) for line in reveal.ranking] == [(1, 1)]


def test_a_board_that_drops_out_of_the_top_is_no_longer_featured():
    game = a_class(*kids(3)).start().guess(2, "RRYY")
    assert game.view(None, focus=2).round.featured == 2
    assert named_in(game.guess(3, "RWGY").view(None, focus=2, compact=True)) == {3}


def test_an_award_goes_by_name_to_anyone_but_the_last():
    def awards(viewer, *counts):
        game = a_class(*kids(3), rounds=2)
        solve_in(solve_in(game.start(), 3, 3, 1).start(), *counts)
        return named_in(game.view(viewer, findings=AtOnce()).podium.awards)

    assert 4 in awards(None, 2, 6, 5)
    assert 4 not in awards(None, 2, 3, None)
    assert 4 in awards(1, 2, 3, None) & awards(4, 2, 3, None)


@pytest.mark.parametrize("room", [a_class, a_party])
def test_the_awards_of_someone_who_is_banned_go_to_the_next_best(room):
    def winners(game):
        return [award.name for award in game.view(None, findings=AtOnce()).podium.awards]

    game = solve_in(room(*kids(4), rounds=1).start(), 1, 2, 5, None)
    assert "Kid02" in winners(game)
    assert winners(game.do(1, "ban", name="Kid02")) == ["Kid03", "Kid03"]


def test_a_team_and_a_room_that_is_not_led_hide_nobody():
    team = a_class(*kids(3), mode="coop", rounds=1).start().guess(2, "RRYY").guess(3, "RWGG")
    party = solve_in(a_party(*kids(3), rounds=1).start(), 1, 2, None)
    for game in (team, party):
        assert named_in(game.view(None).standings) == {2, 3, 4}


def test_the_new_leader_sees_everyone_and_the_old_one_only_the_top():
    game = solve_in(a_class(*kids(3)).start(), 1, 2, 3).do(1, "hand_over", seat=2)
    assert named_in(game.view(2).standings) == {2, 3, 4}
    assert named_in(game.view(1).standings) == {2}


def test_a_pupil_is_offered_only_the_boards_in_sight():
    view = solve_in(a_class(*kids(4)).start(), 1, 2, 3, 4).view(4)
    assert list(choices(view, actions.REVIEW)) == ["Kid04", "Kid02", "Kid03"]
    assert list(choices(view, actions.SHOW)) == ["Kid02", "Kid03", "Kid04"]


class WatchedClass(RuledRoom):
    """It checks the big screen and one pupil after every ruling."""

    narrators = None

    def watch(self, pupil):
        self.narrators = {seat: Narrator(self.view(seat), False) for seat in (None, pupil)}

    def rule(self, ruling=lambda draft: None):
        told = len(self.entries)
        super().rule(ruling)
        for seat, narrator in (self.narrators or {}).items():
            for count in range(told + 1, len(self.entries) + 1):
                self.check(seat, narrator, self.entries[:count])

    def check(self, seat, narrator, entries):
        then = RuledRoom.__new__(RuledRoom)
        then.__dict__ = self.__dict__ | {"entries": entries}
        view, scene = then.view(seat, compact=True), then.scene(seat)
        event = decode_from_server(entries[-1].seen_by(seat))
        told = [plain(line) for line in narrator.tell(scene, event)]
        table, round = fold(entries, seat), view.round
        if round is None or len(table.round.breakers) < 2 or not table.round.codes_set:
            return
        in_race, in_match = named_in(round.boards) - {seat}, named_in(view.standings) - {seat}
        others = {seat, *(each for each in table.players if each not in table.round.breakers)}
        read = [pages.room_lines(scene.view), pages.standings_page(scene.view)]
        assert named_in(view, read, told) <= in_race | in_match | others | self.reviewed(view)
        hidden = [each for each in scene.view.players if each.seat not in in_race | others]
        assert len({player.status for player in hidden}) <= 1

        assert not in_match & last_of({card.seat: card.place for card in scorecards(table)})
        if round.over:
            scores = {each: points(table.round, each) for each in table.round.breakers}
            assert not in_race & last_of(scores)
            assert text_of(room_view(scene))
        else:
            assert len(in_race) <= max(len(table.round.breakers) - 2, 1)
        if table.last_ended:
            ended = table.last_ended
            last = last_of({each: points(ended, each) for each in ended.breakers}) - {seat}
            assert not self.reviewed(view) & last
            last = last_of({line.seat: line.place for line in table.final_standings})
            result = last_result_page(Viewpoint(table=table, seat=seat))
            assert not named_in(result) & last - {seat, *ended.winners}

    @staticmethod
    def reviewed(view):
        return named_in([each for each in view.offers if each.action is actions.DETAILS])


def last_of(scores):
    """Where all tie, nobody has come after anybody."""
    if len(set(scores.values())) < 2:
        return set()
    return {seat for seat, score in scores.items() if score == max(scores.values())}


@pytest.mark.parametrize("seed", seeds(usual=3, thorough=60))
def test_nothing_that_a_pupil_or_a_big_screen_is_shown_names_the_last(seed):
    dice = random.Random(seed)
    names = kids([3, 4, 6, 2, 5, 12][seed % 6])
    game = WatchedClass(
        *names, role="spectator", rules={"guesses": 3}, rounds=dice.choice([None, 1, 2]), clock=30
    )
    game.watch(pupil=dice.randrange(len(names)) + 2)
    for number in (1, 2, 3):
        game.start()
        while game.table.live:
            seat, luck = dice.choice(game.table.live.guessing), dice.random()
            if luck < 0.85:
                game.guess(seat, dice.choice(["RWGG", "RWGG", "RRYY", "RWGY", "BBBB"]))
            elif luck < 0.92:
                game.do(seat, "resign", round=number)
            elif luck < 0.97:
                game.wait(30)
            else:
                game.do(1, "end_round", round=number)
    assert len(game.view(1).standings) == len(names)

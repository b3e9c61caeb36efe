"""A view that keeps parts of the last one is always the same as one that is built afresh."""

import contextlib
import random

import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.language import speaking
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.room import capacity
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.next_view import next_view
from mastermind_shared.view.room.viewpoint import Viewpoint
from tests.support.seeds import seeds
from tests.support.tables import RuledRoom, fold

NAMES = [f"Kid {letter}" for letter in "ABCDEFGHJKMN"]
HOLDING = Pencil(held_places=frozenset({0}))


def viewpoint_of(game, seat, **choices):
    presence = Presence(away=tuple(game.away))
    table = fold(game.entries, seat)
    return Viewpoint(
        table=table, seat=seat, presence=presence, now=game.now, compact=True, **choices
    )


def follow(game, seat, last, **choices):
    viewpoint = viewpoint_of(game, seat, **choices)
    built = next_view(viewpoint, last)
    assert built.view == view_of(viewpoint)
    return built


def random_step(game, dice):
    seat, round = dice.choice(list(game.table.players)), game.table.live
    if round is None:
        game.start()
    elif dice.random() < 0.75 and seat in round.breakers:
        game.guess(seat, dice.choice(["RRYY", "RWBB", "GGWR", "RWGG"]))
    elif dice.random() < 0.2:
        game.wait(dice.choice([11, 61]))
    elif dice.random() < 0.2:
        game.away = {} if game.away else {seat: game.now}
    elif dice.random() < 0.3:
        game.do(seat, dice.choice(["hint", "resign"]), round=round.number)
    elif dice.random() < 0.3:
        game.do(seat, "chat", text="hi")
    else:
        game.do(1, dice.choice(["hurry", "pause", "resume", "resume", "resume"]))


@pytest.mark.parametrize("seed", seeds(12, 200))
def test_any_play_gives_the_same_views(seed):
    dice = random.Random(seed)
    mode = dice.choice(["race", "race", "race", "duel", "teams", "coop"])
    game = RuledRoom(
        *NAMES[: dice.choice([3, len(NAMES)])],
        role=dice.choice(["maker", "breaker", "spectator"]),
        rules={"guesses": 4},
        mode=mode,
        teams=2 if mode == "teams" else None,
        clock=dice.choice([None, 45]),
        hints=True,
    )
    last = dict.fromkeys((None, 1, 2, 3))
    for _ in range(60):
        with contextlib.suppress(Refusal):
            random_step(game, dice)
        for seat in dice.sample(list(last), 3):
            last[seat] = follow(game, seat, last[seat])


def test_a_rivals_guess_leaves_a_racers_offers_as_they_were():
    game = RuledRoom("Bo", "Cy").start()
    first = follow(game, 2, None)
    second = follow(game.guess(3, "RRYY"), 2, first)
    assert second.view.offers is first.view.offers
    assert len(second.view.round.board_of(3).rows) == 1


def test_so_does_a_later_guess_of_their_own():
    game = RuledRoom("Bo", "Cy", clock=45).start()
    first = follow(game.guess(2, "RRYY"), 2, None, pencil=HOLDING)
    game.wait(5)
    second = follow(game.guess(2, "BBGG"), 2, first, pencil=HOLDING)
    assert second.view.offers is first.view.offers
    assert (second.view.question.label, second.view.held) == ("Guess #3:", "B___")


def test_a_new_choice_language_or_full_log_is_followed(made_up, monkeypatch):
    game = RuledRoom("Bo", "Cy", hints=True).start()
    first = follow(game, 2, None)
    assert follow(game, 2, first, counting=True).view.counting
    with speaking(made_up):
        assert follow(game, 2, first).view.question != first.view.question
    monkeypatch.setattr(capacity, "EVENTS", game.table.seq + 1)
    assert follow(game.guess(3, "RRYY"), 2, first).view.offers != first.view.offers

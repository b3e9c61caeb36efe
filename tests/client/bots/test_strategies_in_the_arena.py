"""The built-in strategies in the arena."""

from mastermind_client.bots.arena import Contest, Contestant
from mastermind_client.bots.entrants import Entrant
from mastermind_shared.game.game import Game


async def game_of_random(secret):
    terms = Contest(Game(), timeout=5, seed="")
    contestant = Contestant(Entrant(name="random", source="random"), terms)
    return (await contestant.show_game(secret, lambda *row: None)).history


async def test_a_strategy_that_uses_chance_repeats_itself_with_no_seed():
    assert await game_of_random("RWGG") == await game_of_random("RWGG")

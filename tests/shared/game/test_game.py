import ast
from pathlib import Path

import msgspec
import pytest

from mastermind_client.saved.unfinished import SoloGame
from mastermind_shared.game.game import VARIANTS, Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result, StoredVariants
from tests.support.tables import RuledRoom

ROOT = Path(__file__).parents[3]
BULLS = Rules.preset("bulls")
HISTORY = [(guess, Rules().score("RWGG", guess)) for guess in ("RRYY", "RBBB")]


def stored(record):
    return msgspec.json.decode(msgspec.json.encode(record), type=type(record))


def test_a_title_names_the_rules_and_each_variant():
    assert Game().title == "classic"
    assert Game(BULLS, hard=True).title == "bulls, hard"
    assert Game(Rules(guesses=7), hard=True, evasive=True).title == (
        "classic, 7 guesses, hard, evasive"
    )


def test_a_plain_game_allows_any_guess_and_needs_no_briefing():
    assert Game().forbidding_row("RRYY", HISTORY) is None
    assert Game().briefing == ()


def test_hard_mode_forbids_a_guess_by_the_row_that_it_contradicts():
    game = Game(hard=True)
    assert game.forbidding_row("RGGG", HISTORY) is None
    assert game.forbidding_row("RBGG", HISTORY).number == 2
    assert game.forbidding_row("RBGG", HISTORY, turns=[1, 3]).number == 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_explained_before_the_first_guess(variant):
    room = RuledRoom(role="breaker", settings={"solo": True, variant: True}).start()
    (sentence,) = Game(**{variant: True}).briefing
    assert room.view(1).briefing == (sentence,)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_goes_from_a_rooms_settings_to_every_stored_record(variant):
    game = Game(BULLS, **{variant: True})
    room = RuledRoom(
        role="breaker", secret="1234", rules="bulls", settings={"solo": True, **game.variants}
    )
    round = room.start().guess(1, "5678").table.round
    assert room.table.game == round.game == PlayedBoard.of(round, round.board_of(1)).game == game

    result = stored(Result.of(round, number=1, seat=1, name="Ada"))
    assert result.game == result.board.game == game
    assert stored(StoredVariants.of(result)).title(result.rules) == game.title != BULLS.title
    assert stored(SoloGame(RuleSheet.of(BULLS), seed="", **game.variants)).game == game


def test_only_the_public_api_takes_a_variant_as_a_parameter():
    sources = [
        module.read_text("utf-8")
        for package in ("mastermind", "client", "server", "shared")
        for module in (ROOT / package).rglob("*.py")
    ]
    functions = {
        node.name
        for source in sources
        if any(variant in source for variant in VARIANTS)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(each.arg in VARIANTS for each in node.args.args + node.args.kwonlyargs)
    }
    assert functions == {"suggest", "_given_hard", "connect"}

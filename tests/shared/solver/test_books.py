from concurrent.futures import ThreadPoolExecutor

from mastermind import Rules, suggest
from mastermind_shared.game.game import Game
from mastermind_shared.solver.books import book_for, known_optimum
from mastermind_shared.solver.books.build import BOOK_SPECS, build
from mastermind_shared.solver.shape import Shape
from mastermind_shared.solver.trial import game_lengths, trial_secrets


def test_the_builder_reproduces_the_book_that_ships():
    shape = Shape.of(Game(Rules.preset("bagels")))
    with ThreadPoolExecutor(1) as workers:
        built = build(shape, BOOK_SPECS["bagels"], workers)
    shipped = book_for(shape)
    assert (built.total, built.optimal) == (3575, True)
    assert built.moves == shipped.moves
    assert built.openings == shipped.openings
    assert built.replies == {path: tuple(reply) for path, reply in shipped.replies.items()}


def test_the_junior_board_is_played_at_its_proved_optimum():
    rules = Rules.preset("junior")
    secrets = trial_secrets(rules, games=None, seed="")
    lengths = game_lengths(lambda history: suggest(rules, history), secrets, clues=rules.clues)
    assert sum(lengths) == known_optimum(Shape.of(Game(rules))) == 170

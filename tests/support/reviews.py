"""Reading and reviewing games that are given as plain lists of guesses and clues."""

from mastermind_shared.game.game import Game
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver.review import judged_steps, review_of
from mastermind_shared.text import complain
from mastermind_shared.transcripts.reader import read_rows


def played_board(rules, history, *, hard=False):
    return PlayedBoard(Game(rules, hard), tuple(Row.of(guess, clue) for guess, clue in history))


def read_transcript(data, rules, warn=complain):
    return PlayedBoard(Game(rules), read_rows(data, rules, warn)).history


def review_game(rules, history, *, hard=False):
    game = Game(rules, hard)
    return review_of(game, list(judged_steps(game, history)))

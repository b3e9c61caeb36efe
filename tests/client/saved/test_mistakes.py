"""The positions that training brings back, from every kind of saved game."""

import shutil

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mastermind_client.saved.history.games import (
    SavedGame,
    games_folder,
    identity_of_seat,
    save_game,
)
from mastermind_client.saved.history.mistakes import mistake_to_revisit
from mastermind_client.saved.past_games import date_and_time
from mastermind_shared.activities.training import Training
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.results import Result
from mastermind_shared.training.progress import Progress
from tests.support import history

START = Progress(seed="a", solved=4)
OWN_SEAT, TEAMMATE = 2, 12
CODES = st.text("RYBG", min_size=3, max_size=3)
GUESSES = ("RRR", "RRY", "YBB", "GYR", "BGG", "YYY")


def after(progress, mistake, solved):
    return progress.after(progress.attempt_at_position(mistake, solved=solved))


def test_a_missed_position_comes_back_later_even_from_an_old_game():
    history.save("RRYB", "RRYB")
    mistake = mistake_to_revisit(START)
    assert mistake.turn == 2
    progress = after(START, mistake, solved=False)
    assert mistake_to_revisit(progress) is None

    for _ in range(25):
        history.save("RRYG", "RRYG")
    assert mistake_to_revisit(replace(progress, solved=12)) == mistake


def test_games_take_turns_and_so_do_missed_positions_and_new_ones():
    for guess in ("RRYB", "RRYG", "RRYP"):
        history.save(guess, guess, guess)
    progress, shown = START, []
    for _ in range(6):
        mistake = mistake_to_revisit(progress)
        shown.append((mistake.board.rows[0].code, progress.is_new_position(mistake.key)))
        progress = replace(after(progress, mistake, solved=False), solved=progress.solved + 4)
    assert [game for game, is_new in shown if is_new] == ["RRYP", "RRYG", "RRYB", "RRYP"]
    assert [is_new for _, is_new in shown] == [True, True, False, True, False, True]


def test_a_mended_position_stays_away_though_it_is_in_two_games():
    history.save("RRYB", "RRYB")
    history.save("RRYB", "RRYB")
    progress = after(START, mistake_to_revisit(START), solved=True)
    assert mistake_to_revisit(replace(progress, solved=100)) is None


def test_huge_boards_impossible_clues_and_damaged_files_are_passed_over():
    rows = (Row.of("R" * 8, (1, 0)),) * 2
    huge = Result.scored_by_hand(number=1, game=Game(Rules(8, 8)), rows=rows, solved=False)
    save_game(SavedGame("breaker", huge), identity="huge")
    history.save(rows=(Row.of("RRRR", (1, 0)), Row.of("RRRR", (2, 0))))
    (games_folder() / "1.json").write_text("{")
    assert mistake_to_revisit(START) is None


@st.composite
def saved_games(draw):
    kind = draw(st.sampled_from(["solo", "team", "team", "by hand"]))
    rules = Rules(pegs=3, colors=4, guesses=6, clues=draw(st.sampled_from(["counts", "places"])))
    game, secret = Game(rules, hard=draw(st.booleans())), draw(CODES)
    rows, played = [], []
    for guess in draw(st.lists(st.sampled_from([None, *GUESSES]), min_size=3, max_size=6)):
        seat = draw(st.sampled_from([OWN_SEAT, TEAMMATE])) if kind == "team" else OWN_SEAT
        if guess in (None, secret) or game.forbidding_row(guess, played, range(len(played))):
            rows.append(Row(seat, None, missed=True))
        else:
            played.append((guess, rules.score(secret, guess)))
            rows.append(replace(Row.of(*played[-1]), seat=seat))
    result = Result.scored_by_hand(number=1, game=game, rows=tuple(rows), solved=False)
    result = replace(result, outcome=draw(st.sampled_from(["resigned", "left", "ended", None])))
    role = "maker" if kind == "by hand" else "breaker"
    return SavedGame(role, result, room="ABCD" if kind == "team" else None)


def played(training, text="", action=""):
    """Through JSON, and on to the next question."""
    training = msgspec.json.decode(msgspec.json.encode(training), type=Training)
    training, _ = training.step(text, action)
    while training.retry and training.view().question is None:
        training, _ = training.step()
    return training


@settings(max_examples=100)
@given(saved_games())
def test_any_position_is_the_players_own_and_can_be_mended(game):
    shutil.rmtree(games_folder().parent, ignore_errors=True)
    save_game(game, identity=identity_of_seat("abc", OWN_SEAT))
    progress = START
    while mistake := mistake_to_revisit(progress):
        row = game.result.rows[mistake.turn - 1]
        assert (game.role, row.seat, row.missed) == ("breaker", OWN_SEAT, False)
        training = Training(progress=progress).revisiting(mistake)
        assert date_and_time(mistake.ended) in training.view().board.reminder

        resigned = played(training, action="resign")
        for missed in (resigned, played(training, row.code), played(training, action="hint")):
            assert [each.key for each in missed.progress.waiting] == [mistake.key]
        progress = played(training, resigned.view().board.pending).progress
        assert mistake.key in progress.mended
        assert (progress.rating, progress.puzzles) == (START.rating, START.puzzles)

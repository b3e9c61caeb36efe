"""Finding a mistake in the player's saved games, for training to bring back."""

from mastermind_client.saved.history.games import games_folder, seat_in_file_name
from mastermind_client.saved.history.index import GameIndex, IndexEntry
from mastermind_shared.activities.retry import mistaken_turns
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.errors import StorageError
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import Progress
from mastermind_shared.training.revisiting import leads, may_have_a_mistake


def mistake_to_revisit(progress: Progress) -> PastMistake | None:
    """It may have to grade the games that it looks at."""
    index = GameIndex(games_folder(), warn=lambda _: None)  # Stats and replay report damaged files.
    games = [
        entry
        for entry in reversed(index.entries)
        if entry.role == "breaker"
        and may_have_a_mistake(entry.rules, graded=entry.graded, slips=entry.slips)
    ]
    for lead in leads(progress, [entry.ended for entry in games]):
        if mistake := lead.found_in(_own_mistakes(index, games[lead.game]), progress):
            return mistake
    return None


def _own_mistakes(index: GameIndex, entry: IndexEntry) -> list[PastMistake]:
    try:
        game = index.open(entry)
    except StorageError:  # The file has gone, or cannot be read just now.
        return []
    board = game.board
    if final_grade(board) is None:
        return []
    turns = mistaken_turns(board)
    if game.room is not None:  # A team's board has the others' guesses too.
        own_seat = seat_in_file_name(entry.file)
        turns = [turn for turn in turns if board.rows[turn - 1].seat == own_seat]
    return [PastMistake(board, turn, entry.ended) for turn in turns]

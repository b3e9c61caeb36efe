"""Finding a mistake in a person's kept games, for training to bring back."""

from functools import partial

from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import GAME, UnreadableRecord, body_of, is_key_of_seat
from mastermind_server.people.own_games import OwnGames, counted_games
from mastermind_server.storage.records import KeptRecord, Listed, RecordId
from mastermind_shared.activities.retry import mistaken_turns
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import Progress
from mastermind_shared.training.revisiting import leads, may_have_a_mistake


async def mistake_to_revisit(caller: Caller, progress: Progress) -> PastMistake | None:
    """Each game that it looks at is graded in a job of its own, so others get their turns."""
    games = _worth_a_look(await counted_games(caller))
    for lead in leads(progress, [game.at for game in games]):
        id = RecordId(caller.person, GAME, games[lead.game].key)
        record = (await caller.records.read([id])).get(id)
        mistakes = await caller.search(partial(_own_mistakes, record)) if record else []
        if mistake := lead.found_in(mistakes, progress):
            return mistake
    return None


def _worth_a_look(games: OwnGames) -> list[Listed]:
    return [
        listed
        for listed, game in games.counted
        if may_have_a_mistake(game.rules, graded=game.graded, slips=game.slips)
    ]


def _own_mistakes(record: KeptRecord) -> list[PastMistake]:
    try:
        board = body_of(record).export.results[0].board
    except UnreadableRecord:
        return []
    if final_grade(board) is None:
        return []
    mistakes = []
    for turn in mistaken_turns(board):
        seat = board.rows[turn - 1].seat
        # A team's board has the others' guesses too. Outside a room, the seat is 0.
        if seat == 0 or is_key_of_seat(record.id.key, seat):
            mistakes.append(PastMistake(board, turn, record.at))
    return mistakes

import json

import pytest

from mastermind_client.saved.export import export_results as export_with_progress
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import speaking
from mastermind_shared.view.waiting_sheet import BoardCount
from tests.support.made_up import made_up as in_made_up
from tests.support.matches import events_of, new_game, play_round


def export_results(events, argument):
    return export_with_progress(events, argument, BoardCount(print))


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rematch():
    """A match of 2 and 3 guesses is over, and the next has begun."""
    return play_round(play_round(new_game("Bo", rounds=2), 2), 3).start()


def scores_in(path):
    return [result["score"] for result in json.loads(path.read_bytes())["results"]]


async def test_the_last_match_is_exported_once_a_rematch_has_begun(rematch, tmp_path):
    said = await export_results(events_of(rematch), '"last night.json"')
    assert said == f"Saved the results in {tmp_path / 'last night.json'}"
    assert scores_in(tmp_path / "last night.json") == [2, 3]


@pytest.mark.parametrize(
    ("words", "number", "scores"),
    [("", 2, [1]), ("last", 1, [2, 3]), ("Match  1", 1, [2, 3]), ("match 2", 2, [1])],
)
async def test_any_match_can_be_chosen(rematch, tmp_path, words, number, scores):
    said = await export_results(events_of(rematch.guess(2, "RWGG")), f"{words} last.json")
    assert f"of match {number}" in said
    assert scores_in(tmp_path / "last.json") == scores


async def test_sheets_of_players_get_names_of_their_own(rematch, tmp_path):
    for _ in range(2):
        await export_results(events_of(rematch), "players")
    sheet = tmp_path / "mastermind-KQTZ-players-2.csv"
    assert sheet.read_text("utf-8-sig").startswith("player,date,rank,total,accuracy\nBo,")


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("match 3", "no match 3: this room has had 1 match"),
        ("match 0", "no match 0"),
        ("match", "Give the match's number"),
        ("players json", "sheet of players is CSV"),
        ("night.txt", "Cannot tell the format"),
    ],
)
async def test_a_request_that_cannot_be_met_writes_nothing(rematch, tmp_path, words, problem):
    with pytest.raises(InvalidInput, match=problem):
        await export_results(events_of(rematch), words)
    assert not list(tmp_path.iterdir())


async def test_its_words_can_be_typed_in_the_players_language(rematch, tmp_path, made_up):
    events = events_of(rematch)
    await export_results(events, "players match 1 english.csv")
    await export_results(events, "english.json")
    with speaking(made_up):
        said = await export_results(events, f"{in_made_up('players match')} 1 other.csv")
        await export_results(events, "last other.json")
    assert said.startswith(in_made_up("Saved the sheet of players"))
    for kind in ("csv", "json"):
        assert (tmp_path / f"other.{kind}").read_bytes() == (
            tmp_path / f"english.{kind}"
        ).read_bytes()

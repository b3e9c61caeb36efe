import json
from datetime import date
from types import SimpleNamespace

import pytest

from mastermind_client.reports.stats.data import stats_data
from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.past_games import past_games
from mastermind_shared.game.rules import Rules
from mastermind_shared.matches.log import matches_in
from mastermind_shared.stats.record import PlayerRecord
from tests.support.history import counted_games, fail, open_index
from tests.support.matches import events_of, exported
from tests.support.tables import RuledRoom

WAYS = {
    "classic": {},
    "classic, symbols RYBGOW": {"rules": {"symbols": "RYBGOW"}},
    "classic, clues by place": {"rules": {"clues": "places"}},
    "classic, hard": {"settings": {"hard": True}},
    "classic, evasive": {"settings": {"solo": True, "evasive": True}},
    "classic, rival easy": {"settings": {"solo": True}},
}


def played(title):
    """Ada makes one guess and resigns."""
    game = RuledRoom(role="breaker", **WAYS[title])
    game.now += list(WAYS).index(title)
    if "rival" in title:
        game.do(1, "add_computer", level="easy")
    game.start().guess(1, "RRYG").do(1, "resign", round=1)
    if game.table.live:
        game.guess(2, "RWGG")
    return game


def save(game):
    keep_history(SimpleNamespace(table=game.table, seat=1, listeners=[]), warn=fail)


async def test_each_way_has_its_own_statistics():
    for title in WAYS:
        save(played(title))
    open_index()
    by_title = stats_data(PlayerRecord.of(counted_games(), date.today()))["rules"]
    assert {title: data["games"] for title, data in by_title.items()} == dict.fromkeys(WAYS, 1)
    assert by_title["classic"]["optimum"] == pytest.approx(4.3403, abs=1e-4)
    assert by_title["classic, hard"]["optimum"] == 5660 / 1296
    assert by_title["classic, evasive"]["optimum"] is None

    index = json.loads(games_folder().with_name("index.json").read_bytes())
    assert (index["version"], len(index["entries"])) == (1, 6)


@pytest.mark.parametrize("title", WAYS)
async def test_every_game_is_saved_in_the_newest_version(title, tmp_path):
    game = played(title)
    save(game)
    export = tmp_path / "export.json"
    export.write_bytes(exported(game.table, "json"))
    for path in (*games_folder().iterdir(), export):
        assert json.loads(path.read_bytes())["version"] == 2
        (listed,) = past_games(path, Rules(), "Ada", None, fail)
        assert listed.rules_title == title


def test_a_rivals_hidden_marks_are_in_the_export():
    game = RuledRoom("Bo", role="breaker", rules={"clues": "places"}).start()
    game.guess(2, "GRYG", "RWGG").guess(1, "RWGG")
    (match,) = matches_in(events_of(game, seat=1))
    _, bo = json.loads(exported(match, "json"))["results"]
    assert [row["marks"] for row in bo["rows"]] == ["oo-x", "xxxx"]
    assert bo["accuracy"] > 0


async def test_a_race_that_the_rival_wins_is_one_loss_though_it_was_solved():
    game = RuledRoom(role="breaker", settings={"solo": True})
    game.do(1, "add_computer", level="easy")
    game.start().guess(1, "RRYG").guess(2, "RWGG").guess(1, "RWGG")
    save(game)
    data = stats_data(PlayerRecord.of(counted_games(), date.today()))
    assert data["opponents"] == [{"name": "Computer (easy)", "won": 0, "drawn": 0, "lost": 1}]
    assert data["rules"]["classic, rival easy"]["wins"] == 0

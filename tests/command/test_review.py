"""What `review` adds for programs, and how a long review shows its progress."""

import json
from unittest.mock import Mock

from mastermind_client.terminal.flows import review
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.game.rules import Rules
from mastermind_shared.view import analyst
from tests.support.programs import run
from tests.support.reviews import played_board


def test_json_gives_each_guess_a_grade_the_rows_that_it_contradicts_and_the_facts():
    output = run("review", "-", "--json", input="RRYB 0 0\nRRYG 1 0\n")
    first, second = json.loads(output)["guesses"]
    assert (first["grade"], first["contradicts"]) == ("best", [])
    assert (second["grade"], second["contradicts"]) == ("mistake", [1])
    assert {"symbol": "Y", "least": 0, "most": 0, "rows": [1]} in second["facts"]
    assert {"place": 4, "symbols": "G", "rows": [1, 2]} in second["facts"]


async def test_a_slow_review_says_how_far_it_has_come(monkeypatch):
    monkeypatch.setattr(review, "PROGRESS_INTERVAL", 0)
    monkeypatch.setattr(analyst, "BATCH_SECONDS", 0)
    ui = Mock(Frontend)
    await review.work_out_comments(ui, played_board(Rules(), [("RRYB", (0, 0)), ("RRYG", (1, 0))]))
    told = [call.args[0].text for call in ui.notify.call_args_list]
    assert told == [
        "Reviewing guess 1 of 2...",
        "Reviewing guess 2 of 2...",
        "The review is ready.",
    ]

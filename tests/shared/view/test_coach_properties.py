"""On random boards with missed turns and short limits, all that the coach says is true.

A sentence is checked against the board's own rows, by the scorer of `brute_force`.
"""

import json
import random
import re

import msgspec
import pytest

from mastermind.cli import main
from mastermind_client.saved.history.accuracy import grade
from mastermind_client.saved.history.games import SavedGame, save_game
from mastermind_client.terminal.line.plain import plain
from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.errors import Refusal
from mastermind_shared.room.export import Export
from mastermind_shared.view.prose import Narrowing, Remark
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.review.replay import replay_scene
from mastermind_shared.view.room.grades import graded_boards
from tests.shared.view.test_hints import Pupil
from tests.support import brute_force
from tests.support.findings import AtOnce
from tests.support.history import open_index
from tests.support.matches import exported
from tests.support.steps import check_steps

BO = Pupil.seat
CLOCK = 10
SEEDS = [*range(12), *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(12, 300))]
ROW_NUMBERS = re.compile(r"[Gg]uess(?:es)? (\d+(?:(?:, | and )\d+)*)\b(?! more)")
NO_COLOR = re.compile(r"(?:So|showed that) there is no (red|yellow|blue|green)")
MARKS = re.compile(r"Guess (\d+) has (?:only )?(no|one|two|three) (black |white |)mark")
CODE = r"[RYBG]{3}"


def rows_named(text):
    return [int(row) for rows in ROW_NUMBERS.findall(text) for row in re.findall(r"\d+", rows)]


def fitting(rules, rows):
    return brute_force.fitting(rules, [(row.code, row.feedback) for row in rows if row.code])


def check(text, rules, rows):
    """Every row that a sentence names holds a guess, and bears out what is said of it."""
    named = [rows[number - 1] for number in rows_named(text)]
    assert all(row.code for row in named), text
    if absent := NO_COLOR.search(text):
        assert not any(absent[1][0].upper() in code for code in fitting(rules, rows)), text
    for number, count, kind in MARKS.findall(text):
        exact, partial = rows[int(number) - 1].feedback
        marks = {"black ": exact, "white ": partial, "": exact + partial}[kind]
        assert ["no", "one", "two", "three"][marks] == count, text
    if clash := re.search(rf"({CODE}) contradicts guess|If ({CODE}) were the code", text):
        assert (clash[1] or clash[2]) not in fitting(rules, named[:1]), text
    if earlier := re.search(rf"the code, ({CODE}) would have got|already tried ({CODE})", text):
        assert named[0].code == (earlier[1] or earlier[2]), text


async def random_game(seed):
    """Bo's board, played to some end. Each hint and each refusal is checked on the way."""
    dice = random.Random(seed)
    sheet = {"pegs": 3, "colors": 4, "guesses": dice.randint(2, 6)}
    sheet["clues"] = dice.choice(["counts", "counts", "places"])
    secret = "".join(dice.choices("RYBG", k=3))
    bo = Pupil(secret=secret, rules=sheet, clock=CLOCK, hard=dice.random() < 0.25)
    game, rules = bo.game, bo.game.table.rules
    while game.table.live:
        rows = game.table.round.part(BO).rows
        guess = dice.choice(brute_force.secrets_of(rules))
        for typed in (guess, *[""] * 20):
            said = await bo.coach.hint(typed)
            check(said, rules, rows)
        if len(rows) == rules.guesses - 1:
            assert re.match(f"A best guess is ({CODE})", said)[1] in fitting(rules, rows)

        chance = dice.random()
        if chance < 0.3:
            game.wait(CLOCK)
        elif chance < 0.4 and any(row.code for row in rows):
            game.do(*dice.choice([(1, "end_round"), (BO, "resign")]), round=1)
        else:
            try:
                game.guess(BO, guess)
            except Refusal as refusal:
                check(str(refusal), rules, rows)
                game.guess(BO, dice.choice(fitting(rules, rows)))
    return game


def check_json(data, rules, rows):
    assert data["missed"] == [turn for turn, row in enumerate(rows, 1) if row.missed]
    scored = {turn: (row.code, row.feedback) for turn, row in enumerate(rows, 1) if row.code}
    check_steps(rules, scored, [step for guess in data["guesses"] for step in guess["steps"]])
    for guess in data["guesses"]:
        assert all(max(step["rows"], default=0) <= guess["turn"] for step in guess["steps"])
        turn, code = guess["turn"], guess["guess"]
        earlier = rows[: turn - 1]
        assert rows[turn - 1].code == code
        assert guess["contradicts"] == [
            number for number, row in enumerate(earlier, 1) if code not in fitting(rules, [row])
        ]
        assert guess["best_possible"] == (guess["best"] in fitting(rules, earlier))
        if turn == rules.guesses:
            assert guess["grade"] == ("best" if code in fitting(rules, earlier) else "blunder")
        for fact in guess["facts"]:
            for secret in fitting(rules, [rows[number - 1] for number in fact["rows"]]):
                if "place" in fact:
                    assert secret[fact["place"] - 1] in fact["symbols"]
                else:
                    assert fact["least"] <= secret.count(fact["symbol"]) <= fact["most"]


@pytest.mark.parametrize("seed", SEEDS)
async def test_every_screen_and_sheet_has_the_boards_own_rows_and_one_accuracy(
    seed, tmp_path, capsys
):
    game = await random_game(seed)
    round = game.table.round
    rules, rows = round.rules, round.part(BO).rows
    export = exported(game.table, "json")
    (result,) = msgspec.json.decode(export, type=Export).results
    save_game(SavedGame("breaker", result), identity="test")
    index = open_index()
    grade(index, index.entries)
    assert index.entries[0].accuracy == result.accuracy
    if not result.history:
        assert result.accuracy is None
        return
    comments = list(comments_on(result.board))

    review = review_page("Review", result.board, comments).lines
    for line in review:
        if isinstance(line, Narrowing):
            assert rows[int(line.row.label.rstrip(".")) - 1].code == line.row.code
    tellings = [[plain(line).strip() for line in review if isinstance(line, Remark)], [], []]
    for turn in range(1, len(rows) + 1):
        replayed = replay_scene("", result.board, None, comments, turn, details=False)
        view = game.do(1, "present", seat=BO, step=turn).view(None, findings=AtOnce())
        assert [row.code for row in replayed.rows] == [row.code for row in rows[:turn]]
        assert turn == len(rows) or round.targets[0].secret not in repr(view.presentation)
        tellings[1] += [remark.text for remark in replayed.remarks]
        tellings[2] += [remark.text for remark in view.presentation.remarks]
    for telling in tellings:
        assert f"Accuracy: {result.accuracy} out of 100." in telling
        for sentence in telling:
            check(sentence, rules, rows)

    (graded,) = graded_boards(AtOnce(), [round]).boards
    (tmp_path / "match.json").write_bytes(export)
    main(["review", str(tmp_path / "match.json"), "--json"])
    data = json.loads(capsys.readouterr().out)
    check_json(data, rules, rows)
    assert graded.accuracy == data["accuracy"] == result.accuracy

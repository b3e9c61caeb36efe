"""Setting homework, doing it, and what the leader is told of it."""

import json
import re
from datetime import timedelta

import pytest

from mastermind_server.storage.records import DAY
from mastermind_server.work.queue import Urgency, WorkQueue
from mastermind_shared.game.rules import Rules
from mastermind_shared.puzzle.making import make_puzzle
from tests.support.clubs import GAME, PUZZLE, said, section
from tests.support.kept import Reader
from tests.support.playing import lasting

ANSWER = make_puzzle(Rules(), "easy", "7").code
LESSON = {"type": "lesson", "lesson": 2}
RIGHT_IN_LESSON = ("1 1", "", "1 2")


async def grid(club, homework):
    return await club.grid(f"homework/{homework}", "Who has done what")


async def due(club, name):
    (line,) = (await (await club.phone(name)).ask("list_clubs"))["clubs"]
    return [(link["label"], link["note"]) for link in line["due"]]


async def test_the_grid_has_every_member_by_every_task(stage, club):
    homework = await club.set_homework(LESSON, PUZZLE, GAME)
    await club.do(homework, "Ada Byron", *RIGHT_IN_LESSON)
    await club.do(homework, "Ada Byron", ANSWER, task=2)
    await club.do(homework, "Ada Byron", "RRYY", "PBGW", task=3)
    await club.do(homework, "Bo Chen", "4 0", "what?", "/hint", "1 1", "", "/skip")
    await club.do(homework, "Bo Chen", "RRRR", task=2)
    await stage.restart()
    assert await grid(club, homework) == {
        "Ada Byron": ["Done", "Right", "Right", "2 guesses"],
        "Bo Chen": ["1 of 3 done", "Not solved", "Begun", "–"],
        "Cy Diaz": ["0 of 3 done", "–", "–", "–"],
    }
    attempts = await club.page(f"homework/{homework}/3")
    assert 'Answered wrongly: \\"4 0\\". Took 1 hint. Got it right.' in json.dumps(attempts)
    assert "Not solved, 1 wrong answer, 1 hint" in json.dumps(attempts)
    puzzle = section(attempts, "2. Solve a puzzle (classic, easy)")["round"]
    assert [row["code"] for row in puzzle["boards"][1]["rows"]] == ["RRRR"]


async def test_the_leader_is_told_which_task_and_which_move_most_missed(club):
    homework = await club.set_homework(PUZZLE, {"type": "lesson", "lesson": 7}, GAME)
    assert said(await club.page(f"homework/{homework}"), "What was hard").startswith(
        "Nobody has st"
    )
    await club.do(homework, "Ada Byron", ANSWER)
    await club.do(homework, "Bo Chen", "/hint", task=2)
    await club.do(homework, "Cy Diaz", "/skip", task=2)
    await club.do(homework, "Cy Diaz", "RRYY", "RRYY", "PBGW", task=3)
    page = await club.page(f"homework/{homework}")
    told = said(page, "What was hard")
    assert "was task 2" in told and "tried by 2. It was missed by 2" in told
    assert 'Lesson 7, "A row with no marks". It was missed by 2.' in told
    assert "playing the same guess again" in told
    assert ANSWER not in json.dumps(page) and "PBGW" not in json.dumps(page)


async def test_no_move_of_homework_waits_behind_reviews(club, monkeypatch):
    homework = await club.set_homework(GAME)
    phone, urgencies, run = await club.do(homework, "Ada Byron"), set(), WorkQueue.run

    async def note_and_run(queue, address, job, urgency=Urgency.AT_ONCE):
        urgencies.add(urgency)
        return await run(queue, address, job, urgency)

    monkeypatch.setattr(WorkQueue, "run", note_and_run)
    await phone.act("RRYY")
    await phone.act("PBGW")
    assert urgencies == {Urgency.AT_ONCE}


async def test_members_see_what_is_due_until_they_have_done_it(stage, club):
    await club.set_homework(days=9, title="Later")
    homework = await club.set_homework(GAME, PUZZLE, days=0)
    first, second = await due(club, "Ada Byron")
    assert first == ("Homework: 1 game and 1 puzzle", "It is due today. You have done 0 of 2.")
    assert second[0] == "Homework: Later"
    await club.do(homework, "Ada Byron", "PBGW")
    await club.do(homework, "Ada Byron", "/resign", task=2)
    assert await due(club, "Ada Byron") == [second]
    (game,) = await Reader(stage, club.cards["Ada Byron"]).games()
    assert game["summary"] == "You played it as homework."


async def test_late_work_is_taken_and_looking_at_it_later_does_not_make_it_late(stage, club):
    homework = await club.set_homework(PUZZLE, days=1)
    await club.do(homework, "Ada Byron", "/resign")
    await stage.wait(3 * DAY)
    await club.do(homework, "Ada Byron", "", "/back")
    await club.do(homework, "Bo Chen", ANSWER)
    await club.add("Di Eze")
    in_all = [cells[0] for cells in (await grid(club, homework)).values()]
    assert in_all == ["Done, 1 not solved", "Done late", "Overdue, 0 of 1 done", "Joined later"]
    await club.ask("change_homework", homework=homework, due=str(club.today))
    await club.ask("mark_on_paper", homework=homework, member=4)
    in_all = [cells[0] for cells in (await grid(club, homework)).values()]
    assert in_all == ["Done, 1 not solved", "Done", "Done on paper", "0 of 1 done"]


async def test_there_is_one_attempt_whatever_happens_to_the_card(stage, club):
    homework = await club.set_homework()
    finder = await club.do(homework, "Ada Byron")
    shown = await finder.act("RRYY")
    await club.replace_card("Ada Byron")
    assert await finder.wire.attempt("act", text="BBGG") == "bad_card"
    again = await club.ask("open_homework", by="Ada Byron", homework=homework)
    assert lasting(again) == lasting(shown) and "PBGW" not in json.dumps(again)


@pytest.mark.parametrize("gone", ["member", "homework", "club"])
async def test_no_move_is_kept_for_what_has_gone(stage, club, gone):
    homework = await club.set_homework()
    ada = await club.do(homework, "Ada Byron", "RRYY")
    if gone == "member":
        await club.ask("remove_member", member=2)
    else:
        await club.ask(f"delete_{gone}", homework=homework)
    assert await ada.wire.attempt("act", text="BBGG") is not None
    assert await stage.records.headings(f"club-{club.id}", f"attempt-{homework}") == []


async def test_bad_homework_is_refused_and_a_repeat_sets_it_once(club):
    today, yesterday = str(club.today), str(club.today - timedelta(1))
    for fields in (
        {"due": yesterday, "tasks": [GAME]},
        {"due": "9999-12-31", "tasks": [GAME]},
        {"due": today, "tasks": [{"type": "lesson", "lesson": 99}]},
    ):
        assert await club.refusal("set_homework", **fields) == "bad_input"
    for _ in range(2):
        await club.ask("set_homework", due=today, tasks=[GAME], key="k")
    assert len(await due(club, "Bo Chen")) == 1


async def test_on_paper_two_kinds_of_clue_are_each_explained_beside_their_tasks(club):
    homework = await club.set_homework(LESSON, {"type": "code", "rules": {"preset": "junior"}})
    body = (await club.ask("print_homework", homework=homework))["body"]
    top, lesson, _, game = body.partition('class="key"')[0].split("<section>")
    assert "right place" not in top and "do not say which" in lesson and "pegs' order" in game


async def test_on_paper_every_task_is_there_and_the_answers_come_last(club):
    lessons = [{"type": "lesson", "lesson": number} for number in range(1, 19)]
    homework = await club.set_homework(*lessons, PUZZLE, GAME)
    body = (await club.ask("print_homework", homework=homework))["body"]
    tasks, _, answers = body.partition('class="key"')
    assert all(re.search(rf"<h2>{number}a?\. ", tasks) for number in range(1, 21))
    assert "The code is PBGW" in answers and f"The code is {ANSWER}" in answers
    assert "The code is PBGW" not in tasks and "Type " not in tasks and "Tap " not in tasks

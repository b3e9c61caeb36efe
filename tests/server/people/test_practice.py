"""Lessons, puzzles, worksheets and training, as the page is sent them."""

import itertools
import json
import random
import re
from urllib.parse import unquote

import pytest

from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.activities.lessons.contents import FIRST_LESSONS, LESSONS
from tests.support.playing import Phone, lasting, solution_of

ABOUT_TYPING = re.compile(r"\b(type|typed|enter|press)\b", re.IGNORECASE)
WORDS_OF_THE_PAGE = {"text", "label", "status", "button", "reminder", "title", "warning", "lines"}


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


@pytest.fixture
async def phone(stage):
    """Nothing that it is sent may tell it to type."""
    phone = await Phone.of(stage)
    yield phone
    assert not [words for words in words_in(phone.wire.messages) if ABOUT_TYPING.search(words)]


def words_in(value, key=""):
    if isinstance(value, dict):
        return [words for key, each in value.items() for words in words_in(each, key)]
    if isinstance(value, list):
        return [words for each in value for words in words_in(each, key)]
    return [value] if isinstance(value, str) and key in WORDS_OF_THE_PAGE else []


def buttons(reply):
    return {action["label"]: action for action in reply["question"]["actions"]}


def tappable_answers(reply):
    question = reply["question"]
    if question["kind"] == "text":
        rows = [[tap["text"] for tap in row["taps"]] for row in question["taps"]]
        return [" ".join(texts) for texts in itertools.product(*rows)] if rows else []
    if question["kind"] == "choice":
        return [str(number) for number, _ in enumerate(question["choices"], 1)]
    if question["kind"] == "code":
        return [solution_of(reply["board"])]
    return ["yes"] if question["kind"] == "yes_or_no" else [""]


async def solve_by_tapping(phone, reply):
    """Every tap must be understood, and one must be right."""
    await phone.act(action="hint")
    for answer in tappable_answers(reply):
        after = await phone.act(answer)
        if not after["said"]:
            return after
        assert after["said"][0]["text"].startswith("Not quite.")
    raise AssertionError(f"No tap answers {reply['question']['label']}")


@pytest.mark.thorough
async def test_every_lesson_can_be_solved_by_tapping(phone):
    reply, titles = await phone.open("learn"), {}
    while not reply["is_over"]:
        if reply["question"]["kind"] == "text":
            reply = await solve_by_tapping(phone, reply)
        else:
            reply = await phone.act(tappable_answers(reply)[-1])
        titles[reply["board"] and reply["board"]["title"]] = True
    assert [title.partition(": ")[2] for title in titles if title] == [
        str(lesson.title) for lesson in LESSONS
    ]
    assert "last of the 19 lessons" in reply["ending"]["lines"][0]["text"]
    assert reply["ending"]["links"][0]["path"] == "/?play"


async def test_the_first_lessons_end_with_the_way_to_a_game_and_keep_the_place(phone):
    await phone.open("learn", afresh=True, lesson=len(FIRST_LESSONS))
    await phone.act(action="skip")
    await phone.act()
    stopped = await phone.act("1")
    assert stopped["is_over"] and stopped["ending"]["links"][0]["label"] == "Play the computer"
    await phone.open("learn")
    going_on = await phone.act("2")
    assert going_on["board"]["title"].startswith("Lesson 7 ")
    lessons = await phone.act(action=buttons(going_on)["Lessons"]["word"])
    assert lessons["question"]["selected"] == 6


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["learn", "puzzle", "train"])
async def test_whatever_is_on_offer_works(phone, name):
    chance = random.Random(name)
    reply = await phone.open(name)
    for _ in range(150):
        moves = [{"action": action["word"]} for action in buttons(reply).values()]
        answer = {"text": chance.choice(tappable_answers(reply))}
        reply = await phone.act(**chance.choice([*moves, answer, answer]))
        if reply["is_over"]:
            reply = await phone.open(name)


@pytest.mark.thorough
@pytest.mark.parametrize("rules", [{}, {"preset": "bagels"}, {"preset": "junior"}])
async def test_a_finished_puzzle_can_be_sent_as_a_challenge(stage, phone, rules):
    reply = await phone.open("puzzle", afresh=True, rules=rules, level="medium")
    for _ in range(2):  # The second of a series has a seed of its own.
        assert reply["ending"] is None
        await phone.act(action="resign")
        over = await phone.act(action="back")
        reply = await phone.act("yes")
    (link,) = over["ending"]["links"]
    task = json.loads(unquote(link["path"].removeprefix("/challenge?puzzle=")))
    made = await phone.ask("make_challenge", name="Ada", tasks=[task])
    friend = await Phone.of(stage)
    await friend.ask("join_challenge", challenge=made["challenge"], name="Bo")
    sent = await friend.ask("open_task", challenge=made["challenge"])
    assert sent["board"]["rows"] == over["board"]["rows"]


async def test_a_worksheet_has_its_puzzles_and_key_and_stores_nothing(phone):
    sheet = await phone.ask("make_worksheet", rules={"preset": "junior"}, count=3)
    assert sheet["body"].count("<section>") == sheet["body"].count("<article>") == 3
    assert "<style" not in sheet["body"] and sheet["body"] in sheet["file"]["text"]
    assert not (await phone.ask("show_card"))["has_results"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"count": 0}, "bad_message"),
        ({"count": 25}, "bad_message"),
        ({"rules": {"pegs": 6, "colors": 6}}, "bad_rules"),
        ({"rules": {"pegs": 2, "colors": 2}, "count": 24}, "bad_rules"),
    ],
)
async def test_a_worksheet_that_cannot_be_made_is_refused(stage, fields, code):
    phone = await Phone.of(stage)
    assert await phone.refusal("make_worksheet", **fields) == code


async def test_giving_up_in_training_asks_first_only_while_it_costs_points(phone):
    first = await phone.open("train")
    assert "rating" in buttons(first)["Give up"]["warning"]
    hinted = await phone.act(action="hint")
    assert hinted["board"]["title"] != first["board"]["title"]
    assert buttons(hinted)["Show the answer"]["warning"] == ""


@pytest.mark.thorough
async def test_training_brings_back_a_mistake_from_a_kept_game_until_it_is_mended(stage, phone):
    made = await (await Phone.of(stage)).ask(
        "make_challenge", name="Ada", tasks=[{"type": "code", "code": "RWGG"}]
    )
    await phone.ask("join_challenge", challenge=made["challenge"], name="Bo")
    await phone.ask("open_task", challenge=made["challenge"])
    for guess in ("RRYY", "RRYY", "RWGG"):
        await phone.act(guess)

    async def puzzles_before_a_mistake(reply):
        for count in range(10):
            if "mistake" in reply["board"]["title"]:
                return count, reply
            await phone.act(action="resign")
            await phone.act(action="back")
            reply = await phone.act("yes")
        return None, reply

    count, position = await puzzles_before_a_mistake(await phone.open("train"))
    assert count == 4 and "Guess 2 was RRYY" in position["board"]["reminder"]
    assert lasting(await phone.open("train")) == lasting(position)
    best = (await phone.act(action="resign"))["board"]["pending"]
    count, again = await puzzles_before_a_mistake(await phone.act())
    assert count == 8 and again["board"] == position["board"]
    assert "mended" in (await phone.act(best))["board"]["remarks"][-1]["text"]
    count, _ = await puzzles_before_a_mistake(await phone.act())
    assert count is None

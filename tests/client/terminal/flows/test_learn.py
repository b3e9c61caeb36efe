"""The lessons from start to end: in both front ends, with a bookmark, and from the menu."""

import asyncio
import io
import json
import re
import shutil
from pathlib import Path

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import learn, menu
from mastermind_client.terminal.flows.learn import _GREETING
from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.screen.state import ScreenState
from mastermind_client.terminal.ui.interrupts import Interrupts
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.activities.lessons import guided_game
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.choosing import ChooseAGuess
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.view.prose import Remark
from tests.support.consoles import FRONT_ENDS, console_running
from tests.support.screens import parts_of, text_of

SAMPLES = Path(__file__).parents[3] / "promises" / "version-1"
RIGHT_ANSWERS = ["2", "3", "3", "1 1", "1 2", "1 0", "1 2", "blue", "green", "4", "purple"]
WRONG_ANSWERS = ["3", "4", "0", "1 3", "1 3", "1 2", "1 3", "red", "red", "1", "blue"]


class Script:
    """Piped lines, as a source for line mode."""

    piped = True
    absent = False

    def __init__(self, lines):
        self.lines = iter(lines)

    async def read_line(self, is_hidden):
        await asyncio.sleep(0)
        return next(self.lines, None)


class Recording(LineFrontend):
    """Line mode, which also keeps what the full screen would have to draw."""

    def __init__(self, lines):
        self.output = io.StringIO()
        self.states = []
        super().__init__(Script(lines), Printer(self.output, on_closed=lambda: None))

    def show(self, scene, prompt):
        super().show(scene, prompt)
        self.states.append(ScreenState(scene, prompt))

    def notify(self, remark, keep=""):
        super().notify(remark, keep)
        if self.states:
            self.states.append(self.states[-1]._replace(notice=remark))


async def played(*lines, flags=()):
    ui = Recording(lines)
    await Interrupts().run(learn.play(ui, parse_arguments(["learn", *flags])))
    return ui


async def output_of(*lines, flags=()):
    return (await played(*lines, flags=flags)).output.getvalue()


def check_it_all_shows_in_a_small_window(ui):
    for state in ui.states:
        if not state.prompt.label or isinstance(state.scene, MenuScene):
            continue
        parts = parts_of(state, 40, 12)
        shown = " ".join(re.sub("[›‹]", " ", " ".join(parts)).split())
        remarks = [state.notice] if state.notice else state.scene.remarks
        for sentence in [state.prompt.label, *(remark.text for remark in remarks)]:
            between_words = " " if len(parts) == 1 else " (?:.*? )?"
            assert re.search(between_words.join(map(re.escape, sentence.split())), shown)
        for row in state.scene.rows:
            assert " ".join(row.code) in shown


def save_place(home, **place):
    home.mkdir(exist_ok=True)
    (home / "learning.json").write_text(json.dumps({"version": 1, **place}))


async def menu_output(*lines):
    ui = Recording(lines)
    await Interrupts().run(menu.play(ui, parse_arguments([])))
    return ui.output.getvalue()


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    monkeypatch.setattr(guided_game, "seeded_secrets", lambda seed: lambda rules, round: "BYG")


async def test_the_first_lessons_end_with_a_place_to_stop_and_more_to_come(home):
    output = await output_of(*RIGHT_ANSWERS, "red red blue", "byg", "stop")
    assert output.count("Yes, that is right!") == len(RIGHT_ANSWERS)
    assert "Code:  R Y B G\nGuess: R P B P\n" in output
    assert re.search(
        "(?s)You got it! That took 2 guesses.*You can play now.*mastermind solo", output
    )
    assert json.loads((home / "learning.json").read_text())["finished"]
    assert "Lesson 7 of 19" in await output_of()


async def test_a_beginner_can_go_straight_on():
    output = await output_of("byg", "go on", flags=["--lesson=6"])
    assert "Lesson 7 of 19" in output and "Well done" not in output


async def test_someone_who_finished_when_there_were_six_lessons_is_led_to_the_seventh(home):
    save_place(home, lesson=1, exercise=1, finished=True)
    output = await menu_output("learn")
    assert "Menu\n1. Solo" in output and "Lesson 7 of 19" in output


async def test_the_last_lesson_leads_to_training_and_afterwards_the_list_opens():
    output = await output_of("rrbg", "ybpg", "rryy", flags=["--lesson=19"])
    assert re.search("(?s)That was the last lesson.*mastermind train", output)
    output = await output_of("12")
    assert re.search("(?s)mastermind train.*19. Choose a good guess.*Lesson 12 of 19", output)


async def test_both_guesses_are_tried_on_each_code_before_the_choice():
    output = await output_of(flags=["--lesson=19"])
    assert "If you guess RRYY, codes 1, 2 and 3 give the same clue." in output
    assert re.search("(?s)give to RRBG:.*2. RRGB  2 black, 2 white.*Which is better", output)


async def test_a_returning_player_sees_the_whole_teaching_in_a_small_window(home):
    for lesson, (_, exercises) in enumerate(LESSONS[6:], 7):
        for number, exercise in enumerate(exercises, 1):
            save_place(home, lesson=lesson, exercise=number)
            ui = await played()
            greeted = ui.states[0]._replace(notice=Remark(str(_GREETING)))
            assert str(exercise.teaching) in " ".join(text_of(greeted, 40, 12).split())


async def test_the_hints_end_by_saying_so():
    output = await output_of(*["hint"] * 4, flags=["--lesson=7"])
    assert re.search("(?s)Hint 3 of 3: So there is no red.*That was the last hint", output)


@pytest.mark.parametrize("lesson", [4, 5, *range(7, len(LESSONS) + 1)])
async def test_every_reply_hint_and_solution_shows_in_a_small_window(lesson):
    lines = []
    exercises = LESSONS[lesson - 1].exercises
    for exercise in exercises:
        answers = exercise.options if isinstance(exercise, ChooseAGuess) else exercise.ask.claims
        wrong = [text for text in answers if exercise.objection(text)]
        right = next(text for text in answers if text not in wrong)
        lines += [*wrong, *["hint"] * len(exercise.hints(Attempt(""))), right]
    ui = await played(*lines, flags=[f"--lesson={lesson}"])
    assert ui.output.getvalue().count("Yes, that is right!") == len(exercises)
    check_it_all_shows_in_a_small_window(ui)


async def test_every_sentence_and_row_shows_in_a_small_window():
    lines = []
    for wrong, right in zip(WRONG_ANSWERS, RIGHT_ANSWERS, strict=True):
        lines += [wrong, "hint", right]
    ui = await played(*lines, "rrb", "ggg", "hint", "byg")
    assert ui.output.getvalue().count("Not quite.") == len(WRONG_ANSWERS)
    check_it_all_shows_in_a_small_window(ui)


async def test_board_repeats_the_code_and_the_guess_that_is_to_be_scored():
    assert "The game so far:\nCode  RYBG\nGuess RPBP\n" in await output_of("board")


async def test_skipping_shows_each_answer_and_reaches_the_end():
    output = await output_of(*["skip"] * (len(RIGHT_ANSWERS) + 1))
    assert "There is no green." in output and "The code was BYG." in output
    assert "You can play now!" in output


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_a_wrong_answer_and_a_hint_lead_to_another_try(front_end):
    arguments = parse_arguments(["learn", "--lesson", "3"])
    async with console_running(front_end, lambda ui: learn.play(ui, arguments)) as console:
        for shown, typed in [
            ("Lesson 3 of 19", "dunno"),
            ("I do not understand", "1 2"),
            ("The code has only 1 red", "hint"),
            ("Hint: The code has just one red", "b"),
            ("Yes, that is right!", "help"),
        ]:
            await console.shows(shown)
            console.press(f"{typed}\r")
        await console.shows("A clue never says which peg.")


async def test_the_game_questions_a_guess_that_breaks_a_clue_but_allows_it():
    output = await output_of("rrb", "rrb", "ggg", "ggg", flags=["--lesson=6"])
    assert "You tried RRB in guess 1." in output
    assert "It cannot be GGG, or the clue of guess 1 would be 0 black, 0 white." in output
    assert "2. GGG  1 black, 0 white" in output


async def test_the_game_says_what_a_guess_proved_and_marks_its_row():
    ui = await played("rrr", flags=["--lesson=6"])
    shown = text_of(ui.states[-1])
    assert "So there is no red." in " ".join(shown.split()) and " 1 → " in shown


async def test_hints_alone_win_the_game():
    guesses = []
    for _ in range(guided_game.RULES.guesses):
        output = await output_of(*guesses, *["hint"] * 12, flags=["--lesson=6"])
        if "You got it!" in output:
            break
        guesses.append(re.findall(r"Try ([A-Z]{3})", output)[-1])
    assert guesses[-1] == "BYG"


async def test_a_lost_game_is_followed_by_another():
    output = await output_of(*["rrr"] * 19, "byg", flags=["--lesson=6"])
    assert re.search("(?s)last guess. The code was BYG.*That took 1 guess", output)


async def test_it_goes_on_from_the_next_exercise_unless_a_lesson_is_chosen():
    await output_of(*RIGHT_ANSWERS[:4], "quit")
    assert "Guess: Y R B G" in await output_of()
    assert "Lesson 5 of 19" in await output_of("back", "pin")
    assert "Lesson 5 of 19" in await output_of()
    assert "Guess: R P B P" in await output_of(flags=["--lesson=1"])


async def test_a_bookmark_past_the_end_opens_the_last_lesson(home):
    save_place(home, lesson=40, exercise=7)
    assert "Lesson 19 of 19" in await output_of()


@pytest.mark.parametrize("content", ["{", '{"lesson": 0}', '{"version": 2}'])
async def test_an_unreadable_bookmark_warns_once_and_is_left_alone(home, content):
    home.mkdir()
    (home / "learning.json").write_text(content)
    output = await output_of(*RIGHT_ANSWERS[:3])
    assert output.count("place will not be kept") == 1 and "Lesson 2 of 19" in output
    assert (home / "learning.json").read_text() == content


async def test_an_unwritable_folder_warns_once(home):
    home.write_text("a file, where the folder should be")
    output = await output_of(*RIGHT_ANSWERS[:3])
    assert output.count("place will not be kept") == 1 and "Lesson 2 of 19" in output


async def test_the_menu_points_to_the_lessons_until_they_are_finished():
    before, _, after = (await menu_output("5", "back", "6", "byg", "stop")).partition("You got it!")
    assert "Choose Learn.\n1. Solo" in before and "\n5. Learn" in before
    assert "Menu\n1. Solo" in after and "\n5. Learn" in after


async def test_the_menu_only_offers_them_to_someone_with_a_history(home):
    shutil.copytree(SAMPLES / "games", home / "games")
    output = await menu_output("learn")
    assert "Menu\n1. Solo" in output and "Lesson 1 of 19" in output

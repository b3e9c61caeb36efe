"""Setting one exercise, until the player has solved it or skips it."""

from typing import Any

from msgspec import structs

from mastermind_client.terminal.flows.learn.exercise import RULES, Exercise
from mastermind_client.terminal.flows.learn.prompts import ask
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import HINT, SKIP
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import row_views, rules_view


async def set_exercise(ui: Frontend, exercise: Exercise[Any], title: str) -> BoardScene | None:
    """Return the scene that explains the answer, or None if the player goes back."""
    scene = _question_scene(exercise, title)
    while True:
        answer = await ask(ui, scene, exercise.question, exercise.read)
        if not isinstance(answer, UseAction):
            objection = exercise.objection(answer)
            if objection is None:
                return _solution_scene(exercise, title, Remark("Yes, that is right!", "good"))
            ui.notify(Remark(f"Not quite. {objection} Try again.", "strong"))
        elif answer.action is HINT:
            ui.notify(Remark(f"Hint: {exercise.hint}", "strong"))
        elif answer.action is SKIP:
            return _solution_scene(exercise, title, Remark("Here is how it works.", "strong"))
        else:
            return None


def _question_scene(exercise: Exercise[Any], title: str) -> BoardScene:
    scene = structs.replace(_board(exercise, title), remarks=[Remark(exercise.teaching)])
    in_words = ["", title, rules_view(RULES).legend]
    if exercise.shows_secret:
        guess = exercise.guesses[0]
        scene = structs.replace(scene, rows=(), pending=guess)
        in_words += [f"Code:  {' '.join(exercise.secret)}", f"Guess: {' '.join(guess)}"]
    return structs.replace(scene, introduction="\n".join(in_words), rows_discussed=len(scene.rows))


def _solution_scene(exercise: Exercise[Any], title: str, verdict: Remark) -> BoardScene:
    return structs.replace(_board(exercise, title), remarks=[verdict, Remark(exercise.solution())])


def _board(exercise: Exercise[Any], title: str) -> BoardScene:
    rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in exercise.history])
    scene = BoardScene(title, RULES, rows, caption="hidden code", is_fitted=True)
    if exercise.shows_secret:
        return structs.replace(scene, secret=exercise.secret, caption="the code")
    return scene

"""The last lesson: a real game on a small board, with a word from the coach after each guess."""

from msgspec import structs

from mastermind_client.terminal.flows.learn.prompts import ask, show_result
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.deduction import facts_of, new_facts
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, misfits, score
from mastermind_shared.game.secret_codes import random_secret
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import suggest
from mastermind_shared.view.actions import HINT, SKIP
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.facts import fact_sentence
from mastermind_shared.view.prose import WIN, Remark
from mastermind_shared.view.rules import row_views, rules_view
from mastermind_shared.wording import guesses

RULES = Rules(pegs=3, colors=4)
_FACTS_BEFORE_A_GUESS = 2
"""How many hints give a fact before one gives a whole guess."""
_OPENING = (
    f"Now find my code! It has {RULES.pegs} pegs, and colors may repeat. "
    "Type any guess, like this: red red blue"
)


class GuidedGame:
    """Stands for the game in a lesson's list of exercises."""

    async def play(self, ui: Frontend, title: str) -> BoardScene | None:
        """Return the scene of a win or a skip, or None if the player goes back."""
        while True:
            game = _Game(ui, title, secret=random_secret(RULES, round=1))
            action = await game.play_to_the_end()
            if game.solved:
                took = guesses(len(game.history))
                return game.ending(Remark(f"{WIN} That took {took}.", "win"))
            reveal = f"The code was {game.secret}."
            if action is None:
                retry = f"That was your last guess. {reveal} Here comes a new one."
                await show_result(ui, game.ending(Remark(retry, "strong")))
            elif action.action is SKIP:
                return game.ending(Remark(reveal, "strong"))
            else:
                return None


class _Game:
    def __init__(self, ui: Frontend, title: str, secret: Code) -> None:
        self.secret = secret
        self.history: list[tuple[Code, Feedback]] = []
        self._ui = ui
        self._title = title

    @property
    def solved(self) -> bool:
        return any(guess == self.secret for guess, _ in self.history)

    async def play_to_the_end(self) -> UseAction | None:
        """Return the action by which the player left early, if they did."""
        while not self.solved and len(self.history) < RULES.guesses:
            guess = await self._ask_for_guess()
            if isinstance(guess, UseAction):
                return guess
            self.history.append((guess, score(self.secret, guess)))
        return None

    def ending(self, remark: Remark) -> BoardScene:
        return structs.replace(
            self._board(remark), secret=self.secret, caption="the code", won=self.solved
        )

    async def _ask_for_guess(self) -> Code | UseAction:
        scene = self._scene()
        label = f"Guess #{len(self.history) + 1}:"
        hints_given = 0
        questioned = None
        while True:
            answer = await ask(self._ui, scene, label, RULES.parse, code_rules=RULES)
            if isinstance(answer, UseAction):
                if answer.action is not HINT:
                    return answer
                self._ui.notify(Remark(f"Hint: {self._hint(hints_given)}", "strong"))
                hints_given += 1
                continue
            objection = self._objection(answer)
            if objection is None or answer == questioned:
                return answer
            questioned = answer
            self._ui.notify(
                Remark(f"{objection} Try another, or type it again to play it.", "strong")
            )

    def _objection(self, guess: Code) -> str | None:
        """Why the clues so far show that a guess is not the code, if they do."""
        for number, (earlier, _) in enumerate(self.history, 1):
            if earlier == guess:
                return f"You tried {guess} in guess {number}."
        broken = misfits(guess, self.history)
        if not broken:
            return None
        number = broken[-1]
        earlier, _ = self.history[number - 1]
        would_get = RULES.describe(score(guess, earlier))
        return f"It cannot be {guess}, or the clue of guess {number} would be {would_get}."

    def _hint(self, hints_given: int) -> str:
        if not self.history:
            return "Any first guess is fine. Try RRY."
        on_show = new_facts(RULES, self.history)[:1]
        facts = [fact for fact in facts_of(RULES, self.history) if fact not in on_show]
        if hints_given < min(len(facts), _FACTS_BEFORE_A_GUESS):
            return f'{fact_sentence(RULES, facts[hints_given])} Type "hint" for more.'
        guess = suggest(Game(RULES), self.history, strategy="first")
        return f"Try {guess}. It fits every clue so far."

    def _scene(self) -> BoardScene:
        if not self.history:
            in_words = ["", self._title, rules_view(RULES).legend]
            return structs.replace(self._board(Remark(_OPENING)), introduction="\n".join(in_words))
        learned = new_facts(RULES, self.history)
        if not learned:
            return self._board(Remark("Try a guess that fits all your clues."))
        fact = learned[0]
        return structs.replace(
            self._board(Remark(fact_sentence(RULES, fact))), cited_rows=fact.rows
        )

    def _board(self, remark: Remark) -> BoardScene:
        rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in self.history])
        return BoardScene(
            self._title,
            RULES,
            rows,
            caption="hidden code",
            remarks=[remark],
            rows_discussed=len(rows),
        )

"""What line mode says before a solo game, where a screen would show the board and its legend."""

from mastermind_shared.game import clues
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import tr, trc
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view import actions
from mastermind_shared.view.rules import rules_view

_BETWEEN_COLUMNS = 4


def welcome() -> list[str]:
    return [
        tr("~~~ Welcome to Mastermind Game ~~~"),
        tr("Hi gamer, welcome to the Mastermind game"),
    ]


def short_opening(rules: Rules) -> list[str]:
    shown = rules_view(rules)
    return [
        f"{shown.introduction} {shown.legend}",
        tr(
            'Type "{help}" for the rules, or "{quit}" to stop.',
            help=actions.HELP.typed,
            quit=actions.QUIT.typed,
        ),
    ]


def needs_briefing(rules: Rules) -> bool:
    """Flag clues mean nothing to a newcomer, so a game with them begins by explaining them."""
    return rules.clue is clues.FLAGS and rules.clues == "counts" and rules.symbols.isdigit()


def briefing(rules: Rules, name: str) -> list[str]:
    meanings = [
        (tr("When I say:"), tr("That means:")),
        (
            trc("a clue, in one word", "Yellow"),
            tr("One digit is correct but in the wrong position."),
        ),
        (
            trc("a clue, in one word", "Green"),
            tr("One digit is correct and in the right position."),
        ),
        (trc("a clue, in one word", "Red"), tr("No digit is correct.")),
    ]
    width = max(len(clue) for clue, _ in meanings) + _BETWEEN_COLUMNS
    return [
        tr(
            "Hello, {name}, Please follow the given instructions to play the game.",
            name=shown_name(name),
        ),
        tr("~~~GAME INSTRUCTION~~~"),
        tr("I am thinking of a {length}-digit number. Try to guess what it is.", length=rules.pegs),
        tr("Here are some clues:"),
        *(f"{clue:{width}}{meaning}" for clue, meaning in meanings),
    ]

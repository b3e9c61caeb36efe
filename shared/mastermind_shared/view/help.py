"""The help page: the rules, a worked example, and the actions on offer."""

from collections.abc import Sequence

from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, PARTIAL_MARK, Code
from mastermind_shared.view.actions import EVERYWHERE, Action
from mastermind_shared.view.prose import Page, PageLine, PegLine, Remark
from mastermind_shared.view.rules import clue_view, rules_view
from mastermind_shared.wording import counted

_FAIR_MARK_MEANING = (
    'After a round, the "fair" mark means that your computer has checked it: '
    "the code never changed, and every clue was true."
)


def how_to_play(rules: Rules, briefing: Sequence[str] = ()) -> Page:
    """The rules, any unusual way of playing, and a worked example. They suit every front end."""
    _, guess = _example_codes(rules)
    lines: list[PageLine] = [
        rules_view(rules).introduction,
        f"There are {rules.size:,} possible codes. Type one such as {guess.lower()}, "
        f"using {palette.legend(rules.symbols)}.",
        *_about_the_hole(rules),
        *briefing,
        "",
        *worked_example(rules),
    ]
    return Page(f"How to play {rules.title}", lines)


def help_page(
    rules: Rules,
    offered: Sequence[Action],
    *,
    in_company: bool = False,
    briefing: Sequence[str] = (),
) -> Page:
    """The same, followed by what can be typed in a terminal."""
    page = how_to_play(rules, briefing)
    commands: list[PageLine] = [
        Remark("Commands", "strong"),
        *_action_lines([*offered, *EVERYWHERE]),
    ]
    lines = [*page.lines, "", *commands]
    if palette.noun(rules.symbols) in ("letter", "symbol"):
        lines += [
            "",
            "A word that is a code here is played as one. A slash makes it a command: /hint.",
        ]
    if in_company:
        lines += ["", _FAIR_MARK_MEANING]
    return Page(page.title, lines)


def _about_the_hole(rules: Rules) -> list[str]:
    if palette.HOLE not in rules.symbols:
        return []
    return [f"{palette.HOLE} is an empty hole. It is scored like any other peg."]


def _example_codes(rules: Rules) -> tuple[Code, Code]:
    """A secret, and a guess that keeps its first peg, moves some and changes the last."""
    secret = (rules.symbols * rules.pegs)[: rules.pegs]
    unused = rules.symbols[rules.pegs :]
    last = unused[0] if unused else secret[1]
    return secret, secret[0] + secret[2:] + last


def worked_example(rules: Rules) -> list[PageLine]:
    """A secret, a guess and its clue, and what that clue means."""
    secret, guess = _example_codes(rules)
    feedback = rules.score(secret, guess)
    shown, style, clue = rules_view(rules), rules.clue, clue_view(rules, feedback)
    in_place = counted(feedback.exact, palette.noun(rules.symbols))
    example: list[PageLine] = [
        Remark("Example", "strong"),
        PegLine("Secret", secret),
        PegLine("Guess ", guess, clue),
    ]
    if shown.by_place:
        return [*example, *_marks_explained(rules, guess, clue.places)]
    example += [
        f"That is {in_place} in the right place, and {feedback.partial} more in the wrong place. "
        "A clue never says which, and no peg counts twice.",
        f"Clues count {style.exact} ({shown.exact_meaning}) and "
        f"{style.partial} ({shown.partial_meaning}).",
    ]
    if shown.miss_mark:
        example.append(f"{shown.miss_mark} means that {shown.miss_meaning}.")
    return example


def _marks_explained(rules: Rules, guess: Code, marks: str) -> list[str]:
    """A short sentence for each peg of the example, which can be read aloud to a child."""
    names = palette.names(rules.symbols)
    lines = ["Each mark belongs to the peg in its place."]
    for symbol, mark in zip(guess, marks, strict=True):
        name = names.get(symbol, symbol)
        if mark == EXACT_MARK:
            lines.append(f'{name.capitalize()} gets "right": it is in the right place.')
        elif mark == PARTIAL_MARK:
            lines.append(f'{name.capitalize()} gets "elsewhere": it belongs in another place.')
        else:
            lines.append(f'{name.capitalize()} gets "no": it is not in the code.')
    if rules.guess_repeats:
        noun = palette.noun(rules.symbols)
        lines.append(f'If you play a {noun} more often than the code has it, the extras get "no".')
    return list(dict.fromkeys(lines))  # A long code would say the same thing many times.


def _action_lines(actions: Sequence[Action]) -> list[str]:
    widest = max(len(action.usage) for action in actions)
    return [f"{action.usage:{widest}}  {action.help}" for action in actions]

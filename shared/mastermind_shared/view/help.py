"""The help page: the rules, a worked example, and the actions on offer."""

from collections.abc import Sequence

from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, PARTIAL_MARK, Code
from mastermind_shared.language import Phrase, tr, trc, trn
from mastermind_shared.view.actions import EVERYWHERE, HINT, Action
from mastermind_shared.view.prose import Page, PageLine, PegLine, Remark, aligned
from mastermind_shared.view.rules import clue_view, rules_view

_FAIR_MARK_MEANING = Phrase(
    'After a round, the "fair" mark means that your computer has checked it: '
    "the code never changed, and every clue was true."
)
_SLASH = Phrase(
    "A word that is a code here is played as one. A slash makes it a command: /{hint}.",
    hint=HINT.typed,
)


def how_to_play(rules: Rules, briefing: Sequence[str] = ()) -> Page:
    """The rules, any unusual way of playing, and a worked example. They suit every front end."""
    _, guess = _example_codes(rules)
    lines: list[PageLine] = [
        rules_view(rules).introduction,
        trn(
            "There is {count} possible code. Type one such as {code}, using {legend}.",
            "There are {count} possible codes. Type one such as {code}, using {legend}.",
            rules.size,
            code=guess.lower(),
            legend=palette.legend(rules.symbols),
        ),
        *_about_the_hole(rules),
        *briefing,
        "",
        *worked_example(rules),
    ]
    return Page(tr("How to play {rules}", rules=rules.worded_title), lines)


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
        Remark(tr("Commands"), "strong"),
        *_action_lines([*offered, *EVERYWHERE]),
    ]
    lines = [*page.lines, "", *commands]
    if palette.kind(rules.symbols) in ("letter", "symbol"):
        lines += ["", str(_SLASH)]
    if in_company:
        lines += ["", str(_FAIR_MARK_MEANING)]
    return Page(page.title, lines)


def _about_the_hole(rules: Rules) -> list[str]:
    if palette.HOLE not in rules.symbols:
        return []
    return [tr("{hole} is an empty hole. It is scored like any other peg.", hole=palette.HOLE)]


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
    secret_label, guess_label = aligned([trc("a label", "Secret"), trc("a label", "Guess")])
    example: list[PageLine] = [
        Remark(tr("Example"), "strong"),
        PegLine(secret_label, secret),
        PegLine(guess_label, guess, clue),
    ]
    if shown.by_place:
        return [*example, *_marks_explained(rules, guess, clue.places)]
    example += [
        tr(
            "That is {in_place} in the right place, and {elsewhere} more in the wrong place. "
            "A clue never says which, and no peg counts twice.",
            in_place=palette.noun_for(rules.symbols).counted.of(feedback.exact),
            elsewhere=feedback.partial,
        ),
        tr(
            "Clues count {exact} ({exact_meaning}) and {partial} ({partial_meaning}).",
            exact=style.exact,
            exact_meaning=shown.exact_meaning,
            partial=style.partial,
            partial_meaning=shown.partial_meaning,
        ),
    ]
    if shown.miss_mark:
        noun = palette.noun_for(rules.symbols).one
        example.append(tr("{mark} means that no {noun} is right.", mark=shown.miss_mark, noun=noun))
    return example


def _marks_explained(rules: Rules, guess: Code, marks: str) -> list[str]:
    """A short sentence for each peg of the example, which can be read aloud to a child."""
    names = palette.worded_names(rules.symbols)
    lines = [tr("Each mark belongs to the peg in its place.")]
    for symbol, mark in zip(guess, marks, strict=True):
        color = names.get(symbol, symbol)
        if mark == EXACT_MARK:
            lines.append(tr('{Color} gets "right": it is in the right place.', color=color))
        elif mark == PARTIAL_MARK:
            lines.append(tr('{Color} gets "elsewhere": it belongs in another place.', color=color))
        else:
            lines.append(tr('{Color} gets "no": it is not in the code.', color=color))
    if rules.guess_repeats:
        noun = palette.noun_for(rules.symbols).one
        lines.append(
            tr(
                'If you play a {noun} more often than the code has it, the extras get "no".',
                noun=noun,
            )
        )
    return list(dict.fromkeys(lines))  # A long code would say the same thing many times.


def _action_lines(actions: Sequence[Action]) -> list[str]:
    usages = aligned([action.usage for action in actions])
    return [f"{usage}  {action.help}" for usage, action in zip(usages, actions, strict=True)]

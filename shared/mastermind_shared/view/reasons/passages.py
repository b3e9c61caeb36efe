"""A step in passages to read one at a time: as a solution tells it, and as a hint does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from mastermind_shared.deduction.steps import At, Step
from mastermind_shared.deduction.steps.claims import as_facts, opposite
from mastermind_shared.language import tr
from mastermind_shared.view.reasons.dead_ends import dead_end
from mastermind_shared.view.reasons.highlights import highlights_of
from mastermind_shared.view.reasons.reasons import reason_for
from mastermind_shared.view.reasons.statements import SUPPOSED, clauses, condition
from mastermind_shared.view.reasons.terms import Terms
from mastermind_shared.view.rules import Highlight


class Passage(NamedTuple):
    """A few sentences, with what they point to."""

    text: str
    highlights: tuple[Highlight, ...] = ()


def step_passages(terms: Terms, step: Step) -> list[Passage]:
    """One for a simple step. A `suppose` has one for each step of its case."""
    *reasons, last = _reasons(terms, step)
    return [*reasons, last._replace(text=f"{last.text} {_conclusion(terms, step)}")]


def step_text(terms: Terms, step: Step) -> str:
    return " ".join(passage.text for passage in step_passages(terms, step))


def hint_passages(terms: Terms, chain: Sequence[Step]) -> list[Passage]:
    """Where to look, then the reasons, and only then what the last step concludes."""
    *earlier, goal = chain
    passages = [_where_to_look(terms, chain[0])]
    for step in earlier:
        passages += step_passages(terms, step)
    *reasons, last = _reasons(terms, goal)
    question = last._replace(text=f"{last.text} {_question(terms, goal)}")
    return [*passages, *reasons, question, Passage(_conclusion(terms, goal), last.highlights)]


def step_data(terms: Terms, step: Step) -> dict[str, Any]:
    """A step for JSON."""
    data = {
        "technique": step.technique,
        "rows": step.row_numbers,
        "uses": step.uses,
        "facts": msgspec.to_builtins(step.facts),
        "text": step_text(terms, step),
    }
    if step.case:
        supposed = as_facts(terms.rules, [opposite(step.conclusions[0])], rows=())
        data["supposed"] = msgspec.to_builtins(supposed[0])
        data["chain"] = [
            {"technique": each.technique, "rows": each.row_numbers, "text": _in_case(terms, each)}
            for each in step.case
        ]
    return data


def _reasons(terms: Terms, step: Step) -> list[Passage]:
    if not step.case:
        return [Passage(reason_for(terms, step), highlights_of(step))]
    supposed = opposite(step.conclusions[0])
    opening, *case = step.case
    if not (opening.rows and opening.conclusions):
        # Such a step opens with its grounds, and one of those has only just been said.
        opening = replace(opening, supposed=())
    first, *later = [Passage(_in_case(terms, s), highlights_of(s)) for s in (opening, *case)]
    supposing = tr("Suppose that {clause}.", clause=clauses(terms, [supposed]))
    return [first._replace(text=f"{supposing} {first.text}"), *later]


def _in_case(terms: Terms, step: Step) -> str:
    if not step.conclusions:
        return dead_end(terms, step)
    then = tr("Then {conclusion}.", conclusion=clauses(terms, step.conclusions, SUPPOSED))
    return f"{reason_for(terms, step)} {then}"


def _conclusion(terms: Terms, step: Step) -> str:
    conclusion = tr("So {conclusion}.", conclusion=clauses(terms, step.conclusions))
    if not step.case:
        return conclusion
    return " ".join([tr("What we supposed cannot be true."), conclusion])


def _where_to_look(terms: Terms, step: Step) -> Passage:
    sentences = []
    if step.case:
        what_if = condition(terms, opposite(step.conclusions[0]))
        sentences.append(tr("{Condition}, what would go wrong?", condition=what_if))
    if len(step.rows) == 2 and not step.case:
        sentences.append(tr("Compare {rows}.", rows=terms.rows(*step.row_numbers)))
    elif step.rows:
        sentences.append(tr("Look at {rows}.", rows=terms.rows(*step.row_numbers)))
    cited = tuple(Highlight(number) for number in step.row_numbers)
    return Passage(" ".join(sentences) or _what_to_think_about(terms, step), cited)


def _what_to_think_about(terms: Terms, step: Step) -> str:
    claim, kinds = step.conclusions[0], terms.kind.many
    if step.technique == "one_color_left" and isinstance(claim, At):
        return tr(
            "Think about which {kinds} can be in place {number}.", kinds=kinds, number=claim.place
        )
    if step.technique in ("all_found", "only_colors_left"):
        return tr("Think about which {kinds} the code can have.", kinds=kinds)
    return tr("Think about where {symbol} can go.", symbol=terms.name(claim.symbol))


def _question(terms: Terms, step: Step) -> str:
    if step.technique == "one_color_left":
        return tr("Which {kind} is it?", kind=terms.kind.one)
    return tr("What does that tell you?")

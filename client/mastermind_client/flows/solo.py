"""A series of games against the computer, as breaker, as maker, or as each in turn."""

import itertools
from typing import NamedTuple

from mastermind_client.flows.making import make_a_code
from mastermind_client.flows.questions import ask_text
from mastermind_client.flows.room_play import RoomPlay
from mastermind_client.flows.series import Series
from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session
from mastermind_client.scenes import MenuScene
from mastermind_client.words import rules as rule_words
from mastermind_shared.protocol.commands import Start
from mastermind_shared.rules import Rules
from mastermind_shared.text import printable


class SoloPlan(NamedTuple):
    rules: Rules
    role: str
    level: str
    name: str
    named: bool
    """Whether the player gave their name, or it is only their login."""
    counting: bool = False


async def play_solo(ui: Frontend, session: Session, plan: SoloPlan) -> None:
    """`session` is seated in a room of its own, where the computer is maker."""
    breaking, making = RoomPlay(ui, session, plan.name, counting=plan.counting), Series()
    try:
        if plan.role != "maker":
            await _introduce(ui, plan)
            breaking.arrive()
        for role in itertools.cycle(["breaker", "maker"] if plan.role == "both" else [plan.role]):
            if role == "maker":
                await make_a_code(ui, plan.rules, plan.level, making)
            else:
                if not session.table.live:
                    await session.request(Start())
                await breaking.run(until=lambda: not (session.table.live or breaking.undecided))
    finally:
        if plan.role == "both":
            yours, mine = breaking.series.summary(), making.summary()
            ui.part_with("You as breaker:", *yours, "The computer as breaker:", *mine)
        else:
            ui.part_with(*(making if plan.role == "maker" else breaking.series).summary())


async def _introduce(ui: Frontend, plan: SoloPlan) -> None:
    rules = plan.rules
    if not rule_words.opens_with_briefing(rules):
        ui.narrate(
            f"{rule_words.introduction(rules)} {rule_words.legend(rules)}",
            'Type "help" for the rules, or "quit" to stop.',
        )
        return
    ui.narrate(*rule_words.WELCOME)
    typed = None
    if not (plan.named or ui.draws):
        typed = await ask_text(ui, MenuScene(""), rule_words.NAME_QUESTION)
    ui.narrate(*rule_words.briefing(rules, printable(typed or "").strip() or plan.name))

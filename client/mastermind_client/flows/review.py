"""Showing the review of a board, in a room or outside one."""

import asyncio

from mastermind_client.ui.frontend import Frontend
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History
from mastermind_shared.solver import review_game
from mastermind_shared.view.coaching import review_page


async def show_review(ui: Frontend, rules: Rules, history: History, title: str = "Review") -> None:
    if not history:
        raise InvalidInput("There are no guesses to review.")
    review = await asyncio.to_thread(review_game, rules, history)
    ui.open_page(review_page(title, rules, review))

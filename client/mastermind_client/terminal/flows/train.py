"""Training in a terminal, which keeps the progress in a file and has the player's saved games."""

import asyncio
import secrets

from mastermind_client.saved.history.mistakes import mistake_to_revisit
from mastermind_client.saved.training import load_progress, progress_locked, save_progress
from mastermind_client.terminal.flows.activity import take_step
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.activities.training import Training
from mastermind_shared.errors import StorageError
from mastermind_shared.language import Phrase
from mastermind_shared.training.progress import Progress
from mastermind_shared.view.training import welcome

_NOT_KEPT = Phrase("You can train on, but your rating will not be kept.")


async def train(ui: Frontend) -> None:
    training = Training(progress=Progress(seed=secrets.token_hex(8)))
    ui.notify(welcome())
    can_keep = True
    counted = None
    while not training.is_over:
        is_news = training.attempt not in (None, counted)
        if can_keep and (is_news or training.is_choosing):
            try:
                training = _kept(training)
            except StorageError as error:
                can_keep = False
                ui.warn(f"{error} {_NOT_KEPT}")
        counted = training.attempt
        if training.wants_a_mistake:
            mistake = await asyncio.to_thread(mistake_to_revisit, training.progress)
            if mistake is not None:
                training = training.revisiting(mistake)
        training = await take_step(ui, training)


def _kept(training: Training) -> Training:
    """Add the latest attempt, if any, to what the file holds by now, and go on from there."""
    with progress_locked():
        stored = load_progress()
        if stored is not None:
            training = training.counted_in(stored)
        if training.progress != stored:
            save_progress(training.progress)
    return training

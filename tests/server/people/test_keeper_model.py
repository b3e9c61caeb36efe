"""Play, deleting, renaming, failed writes and restarts in any order, beside a model."""

import contextlib
import random

import pytest

from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader, failing_writes, names_in, open_class, play_round

STEPS = 25
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(2, 60))]


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_records_hold_every_round_that_was_not_deleted(make_stage, seed):
    chance = random.Random(seed)
    stage = await make_stage(False, late=seed % 2 == 1, records=SqliteRecords())
    length = chance.choice([None, 1, 2, 3])
    ada, bo = await open_class(stage, "Bo", rounds=length)
    teacher, pupil = Reader(stage, ada.card), Reader(stage, bo.card)
    name, played, games = "Bo", 0, 0
    kept = {}
    """How many rounds each match should have, by its number."""

    for step in range(STEPS):
        deed = chance.choice(["play"] * 4 + ["rename", "restart", "delete", "forget", "look"])
        trouble = failing_writes(stage) if chance.random() < 0.3 else contextlib.nullcontext()
        if deed == "play":
            with trouble:
                await play_round(ada, bo)
                await stage.wait(chance.choice([0, 1]))
            number = played // length if length else 0
            kept[number] = kept.get(number, 0) + 1
            played, games = played + 1, games + 1
        elif deed == "rename":
            with trouble:
                await ada.do("rename", name=name, to=(name := f"Bo{'x' * (step % 20)}{step}"))
        elif deed == "restart":
            await stage.restart(downtime=1)
            ada, bo = await stage.resume(ada), await stage.resume(bo)
        elif deed == "delete" and kept:
            await teacher.ask("delete_kept", key=(await teacher.matches())[0]["key"])
            del kept[max(kept)]
        elif deed == "forget":
            await pupil.ask("delete_all")
            games = 0
        elif deed == "look":
            await teacher.matches()
        await stage.wait(0.01)

    assert await teacher.rounds() == list(kept.values())
    assert names_in(*await teacher.exports()) <= {name}
    assert len(await pupil.games()) == games

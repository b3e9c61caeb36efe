"""A stored log with `client_changed`, echoes, a held move that was played, and one that waits."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.protocol.commands import Guess, Join, Resume

SAMPLE = Path(__file__).parent / "held-moves"


async def test_the_room_opens_and_its_round_is_played_on(make_stage, tmp_path):
    sample = json.loads((SAMPLE / "room.json").read_text())
    with closing(SqliteStore(Path(shutil.copy(SAMPLE / "serve-1.db", tmp_path)))) as database:
        stage = await make_stage(sockets=False, database=database)
        ada = await stage.session(Join(sample["room"], token=sample["tokens"]["Ada"]))
        bo = await stage.session(Join(sample["room"], token=sample["tokens"]["Bo"]))
        assert bo.table.paused and [line.text for line in bo.table.chat] == ["Hello"]
        await ada.request(Resume())
        await bo.request(Guess(1, 2, "RWGG"))
        assert bo.table.round.board(2).history == [("RRYY", (1, 0)), ("RWGG", (4, 0))]

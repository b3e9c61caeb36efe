"""Keeping the last results of the data folder's other servers, which may have been killed.

They all have the same people, but each has its own rooms, and may not be started again.
"""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from mastermind_server.clock import Clock
from mastermind_server.monitor import Monitor
from mastermind_server.people.keeper import Keeper
from mastermind_server.storage.logs import Logs
from mastermind_server.storage.records import RECORD_LIFE, Records
from mastermind_server.storage.schema import open_to_read
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import AppendOutcome, Commit, DamagedLog
from mastermind_server.work.queue import WorkQueues
from mastermind_shared.errors import ProtocolError


async def keep_for_neighbors(own: Path, records: Records, clock: Clock, monitor: Monitor) -> None:
    """`own` is this server's database. Those beside it are only read, so they may be in use."""
    for path in sorted(set(own.parent.glob("*-*.db")) - {own}):
        # Their marks stay. Once a room's progress has expired, what was deleted would come back.
        commits = _unsettled_logs(path, opened_after=clock.now() - RECORD_LIFE)
        if commits:
            with closing(SqliteStore()) as copy:
                for commit in commits:
                    stored: asyncio.Future[AppendOutcome] = (
                        asyncio.get_running_loop().create_future()
                    )
                    copy.append(commit, stored.set_result)
                    await stored
                keeper = Keeper(copy, records, WorkQueues.on_threads(), clock, monitor)
                await keeper.catch_up()
                keeper.stop()


def _unsettled_logs(path: Path, opened_after: float) -> list[Commit]:
    """Each as one commit. A file that is older or damaged has none: its own server reports that."""
    commits = []
    with suppress(sqlite3.Error, DamagedLog, ProtocolError), closing(open_to_read(path)) as db:
        db.execute("BEGIN")  # The journal and the filed entries must be of one moment.
        rooms = db.execute("SELECT room FROM unsettled").fetchall()
        if rooms:
            logs = Logs(db)
            for (room,) in rooms:
                entries = logs.read(room, after=0)
                if entries and entries[0].event().at > opened_after:
                    commits.append(Commit(room, 0, entries, has_results=True))
    return commits

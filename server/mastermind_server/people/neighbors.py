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
from mastermind_server.storage.records import Records
from mastermind_server.storage.schema import open_to_read
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import Commit, DamagedLog, Outcome
from mastermind_server.views.coach_queue import CoachQueue


async def keep_for_neighbors(own: Path, records: Records, monitor: Monitor) -> None:
    """`own` is this server's database. Those beside it are only read, so they may be in use."""
    for path in sorted(set(own.parent.glob("*-*.db")) - {own}):
        commits = _unsettled_logs(path)
        if commits:
            with closing(SqliteStore()) as copy:
                for commit in commits:
                    stored: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
                    copy.append(commit, stored.set_result)
                    await stored
                keeper = Keeper(copy, records, CoachQueue(), Clock(), monitor)
                await keeper.catch_up()
                keeper.stop()


def _unsettled_logs(path: Path) -> list[Commit]:
    """Each as one commit. A file that is older or damaged has none: its own server reports that."""
    commits = []
    with suppress(sqlite3.Error, DamagedLog), closing(open_to_read(path)) as db:
        db.execute("BEGIN")  # The journal and the filed entries must be of one moment.
        rooms = db.execute("SELECT room FROM unsettled").fetchall()
        if rooms:
            logs = Logs(db)
            for (room,) in rooms:
                commits.append(Commit(room, 0, logs.read(room, after=0), has_results=True))
    return commits

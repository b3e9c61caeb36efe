"""Erasing the records of people who have been gone for a year, for as long as a server runs."""

import asyncio

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.monitor import Monitor
from mastermind_server.storage.records import Records
from mastermind_shared.errors import StorageError

_EXPIRE_EVERY = 3600.0


async def keep_expiring(records: Records, monitor: Monitor) -> None:
    """It begins at once, since a class's server may never run for an hour."""
    while True:
        try:
            await records.expire()
        except StorageError as error:
            monitor.store_failed(error)
        except Exception as error:
            log_internal_error("Gave up erasing old records", error)
        await asyncio.sleep(_EXPIRE_EVERY)

"""Why a store cannot be written: a word for `/health`, and a sentence for the log."""

import errno
import sqlite3
from pathlib import Path

from mastermind_shared.errors import StorageError


class StoreFailure(StorageError):
    """`status` is public, unlike the message. docs/operating/serving.md lists its values."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.status = status


_STATUS_OF_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR_SHMSIZE: "disk_full",
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_IOERR: "disk_error",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
}
_STATUS_OF_ERRNO: dict[int | None, str] = {
    errno.ENOSPC: "disk_full",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.EROFS: "read_only",
    errno.EIO: "disk_error",
}
_ADVICE = {
    "disk_full": "Make room on its disk.",
    "database_locked": "Close the other program that is writing to it.",
    "read_only": (
        "The server may not write to it. Check that its disk is not read-only, and that the file "
        "and its folder belong to the user who runs the server."
    ),
    "disk_error": (
        "The system could not read or write it. Check the disk, and any quota or limit on a "
        "file's size."
    ),
    "database_damaged": "Stop the server, and restore a backup.",
}
_PRIMARY_CODE = 0xFF
"""The bits of an extended code of SQLite's that say which kind of error it is."""


def file_failure(path: Path | None, error: Exception) -> StoreFailure:
    """What an error of SQLite's or of the system's means. An unknown one gets no guess."""
    if isinstance(error, OSError):
        words = error.strerror or str(error).removesuffix(".")
        status = _STATUS_OF_ERRNO.get(error.errno)
    else:
        words = str(error).removesuffix(".")
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        status = _STATUS_OF_SQLITE_CODE.get(code, _STATUS_OF_SQLITE_CODE.get(code & _PRIMARY_CODE))
    if status is None:
        return StoreFailure("store_failed", f"Cannot use {path}: {words}.")
    return StoreFailure(status, f"Cannot use {path}: {words}. {_ADVICE[status]}")

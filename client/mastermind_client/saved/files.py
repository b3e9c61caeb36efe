"""One record in one JSON file: written whole or not at all, and readable by its owner only."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from mastermind_shared.errors import StorageError

VERSION = 1


class Record(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION


_R = TypeVar("_R", bound=Record)


def save(path: Path, record: Record) -> None:
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.touch(0o600)
        draft.write_bytes(msgspec.json.encode(record) + b"\n")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path.parent, error) from None


def load(path: Path, kind: type[_R]) -> _R:
    try:
        return decode(path.read_bytes(), kind, path)
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from None


def decode(text: bytes | str, kind: type[_R], path: Path) -> _R:
    try:
        if msgspec.json.decode(text, type=Record).version > VERSION:
            raise StorageError(f"{path} is from a newer release, and is left as it is.")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise StorageError(f"{path} is damaged ({error}), and is left as it is.") from None


def unwritable(folder: Path, error: OSError) -> StorageError:
    return StorageError(f"Cannot save in {folder}: {error.strerror}.")

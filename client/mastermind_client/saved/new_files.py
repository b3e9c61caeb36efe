"""Writing to a path that the user chose, without destroying anything of theirs."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.system.data_folder import data_folder

_LARGEST_REPORT = 2**26


def write_new_file(path: Path, content: bytes) -> Path:
    """Return the file's full path, or raise `InvalidInput`, as when it exists already."""
    path = _full(path)
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise _cannot_write(path, error) from None
    return path


class ReportFile:
    """For a report that is made again and again. It replaces only an untouched one of its kind.

    Each leaves a receipt in the data folder: an empty file that is named by a hash of the report.
    An unusable path raises `InvalidInput` at once, before the work is done.
    """

    def __init__(self, path: Path, kind: str) -> None:
        self._kind = kind
        self.path = _full(path)
        self._check()

    def write(self, content: bytes) -> None:
        self._check()
        try:
            self.path.write_bytes(content)
        except OSError as error:
            raise _cannot_write(self.path, error) from None
        with suppress(OSError):  # With no receipt, the report is merely never replaced.
            receipt = self._receipt(content)
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            receipt.parent.mkdir(exist_ok=True)
            receipt.touch()

    def _receipt(self, content: bytes) -> Path:
        return data_folder() / "reports" / hashlib.sha256(self._kind.encode() + content).hexdigest()

    def _check(self) -> None:
        try:
            if not self.path.parent.is_dir():
                raise _unusable(tr("Cannot write {path}: there is no such folder.", path=self.path))
            if self.path.is_dir():
                raise _unusable(tr("Cannot write {path}: it is a folder.", path=self.path))
            if not self.path.is_file():
                return
            with self.path.open("rb") as file:
                content = file.read(_LARGEST_REPORT)
            is_replaceable = not content or self._receipt(content).exists()
        except OSError as error:
            raise _cannot_write(self.path, error) from None
        if not is_replaceable:
            raise _unusable(
                tr(
                    "Cannot write {path}: it has been changed, or is not an earlier report that "
                    "you made.",
                    path=self.path,
                )
            )


class SecretFile:
    """A new file that only its owner may read.

    It is made at once, so that an unusable path raises `InvalidInput` before the work is done. If
    nothing has been written when its `with` block ends, it goes again.
    """

    def __init__(self, path: Path) -> None:
        self.path = _full(path)
        self._is_written = False
        try:
            self._file = open(self.path, "xb", opener=_for_owner_only)  # noqa: SIM115
        except OSError as error:
            raise _cannot_write(self.path, error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        if not self._is_written:
            with suppress(OSError):
                self.path.unlink()

    def write(self, content: bytes) -> None:
        try:
            self._file.write(content)
            self._file.flush()
        except OSError as error:
            raise _cannot_write(self.path, error) from None
        self._is_written = True


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _full(path: Path) -> Path:
    try:
        return path.expanduser().absolute()
    except RuntimeError:  # For a path such as ~nobody/results.csv.
        raise _unusable(tr("Cannot write {path}: there is no such user.", path=path)) from None
    except OSError as error:  # The current folder has gone.
        raise _cannot_write(path, error) from None


def _cannot_write(path: Path, error: OSError) -> InvalidInput:
    return _unusable(tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror))


def _unusable(problem: str) -> InvalidInput:
    return InvalidInput(problem + " " + tr("Choose another name."))

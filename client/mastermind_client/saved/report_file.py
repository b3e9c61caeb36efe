"""A file for a report that is made again and again, such as a league's sheet."""

from pathlib import Path

from mastermind_shared.errors import InvalidInput


class ReportFile:
    """It replaces an earlier report of the same kind, and never any other file."""

    def __init__(self, path: Path, opening: bytes) -> None:
        """`opening` is how every such report begins. An unusable path raises `InvalidInput` here,
        before the work is done."""
        self._opening = opening
        try:
            self.path = path.expanduser().absolute()
        except RuntimeError:
            raise _cannot_write(path, "there is no such user") from None
        self._check()

    def write(self, content: bytes) -> None:
        self._check()
        try:
            self.path.write_bytes(content)
        except OSError as error:
            raise _cannot_write(self.path, error.strerror) from None

    def _check(self) -> None:
        try:
            if not self.path.parent.is_dir():
                raise _cannot_write(self.path, "there is no such folder")
            if self.path.is_dir():
                raise _cannot_write(self.path, "it is a folder")
            if not self.path.is_file():
                return
            with self.path.open("rb") as file:
                start = file.read(len(self._opening))
        except OSError as error:
            raise _cannot_write(self.path, error.strerror) from None
        if start not in (b"", self._opening):
            raise _cannot_write(self.path, "it exists, and is not an earlier report of this kind")


def _cannot_write(path: Path, cause: str | None) -> InvalidInput:
    return InvalidInput(f"Cannot write {path}: {cause}. Choose another name.")

"""Writing to a path that the user chose, without destroying anything of theirs."""

from pathlib import Path

from mastermind_shared.errors import InvalidInput


def write_new_file(path: Path, content: bytes) -> Path:
    """Return the file's full path, or raise `InvalidInput`, as when it exists already."""
    try:
        path = path.expanduser().absolute()
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None
    except RuntimeError:  # From `expanduser`, for a path such as ~nobody/results.csv.
        raise _cannot_write(path, "there is no such user") from None
    return path


class ReportFile:
    """For a report that is made again and again. It replaces only an earlier one of its kind.

    An unusable path raises `InvalidInput` at once, before the work is done.
    """

    def __init__(self, path: Path, opening: bytes) -> None:
        """`opening` is how every such report begins."""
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

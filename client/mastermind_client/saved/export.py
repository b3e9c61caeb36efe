"""Writing a match's results, or a worksheet, to a file of the player's choice."""

from pathlib import Path

from mastermind_client.saved.files import safe_in_file_name
from mastermind_shared.errors import InvalidInput
from mastermind_shared.room.export import exported
from mastermind_shared.room.table import Table


def export(table: Table, path: Path | None) -> Path:
    """Write a new file, in the format of its suffix, and return its full path.

    With no path, or just "csv" or "json", it chooses a name. Nothing is ever overwritten.
    """
    if path is None:
        path = _unused_path(table.room, suffix="csv")
    elif str(path).lower() in ("csv", "json"):
        path = _unused_path(table.room, suffix=str(path))

    if path.suffix.lower() == ".csv":
        content = exported(table, "csv")
    elif path.suffix.lower() == ".json":
        content = exported(table, "json")
    else:
        raise InvalidInput(f"Cannot tell the format of {path}. End its name in .csv or .json.")
    return write_new_file(path, content)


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


def _unused_path(room: str, suffix: str) -> Path:
    number = 1
    while True:
        path = Path(f"mastermind-{safe_in_file_name(room)}-{number}.{suffix}")
        if not path.exists():
            return path
        number += 1


def _cannot_write(path: Path, cause: str | None) -> InvalidInput:
    return InvalidInput(f"Cannot write {path}: {cause}. Choose another name.")

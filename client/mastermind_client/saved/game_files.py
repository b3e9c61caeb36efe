"""Opening a file that `review` or `replay` was given, within the limits on its size."""

import re
import sys
from pathlib import Path
from typing import BinaryIO

from mastermind_client.saved.files import cannot_read
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.game.notation import words
from mastermind_shared.language import tr
from mastermind_shared.matches.files import PLAYER_COLUMNS
from mastermind_shared.room.export import COLUMNS
from mastermind_shared.text import decoded
from mastermind_shared.transcripts.lines import EXAMPLE, LARGEST_TRANSCRIPT, MEGABYTE

LARGEST_EXPORT = 64 * MEGABYTE
_OPENING = 4096
"""How many bytes tell what form a file has."""

_JSON_LINES = re.compile(r"\{.*\}[ \t,]*[\r\n]\s*\{")
_JSON_OBJECT = re.compile(r'\{\s*"')
_JSON_LIST = re.compile(r"\[\s*\{")
_MARKUP = re.compile(r"<(\?xml|!doctype|html|table)", re.IGNORECASE)
_OWN_FIELDS = re.compile(r'"(version|results?|standings|role|room)"\s*:')


def read_game_file(path: Path) -> bytes:
    """A file's bytes, or for "-" those of standard input. A form that we cannot read is refused."""
    try:
        if path == Path("-"):
            if sys.stdin is None:
                raise StorageError(tr("Cannot read standard input: it is closed."))
            return _read(sys.stdin.buffer, path)
        with path.open("rb") as file:
            return _read(file, path)
    except OSError as error:
        raise cannot_read(path, error) from None


def too_large(path: Path) -> str:
    return tr(
        "{path} is too large: a JSON export may have up to {most} MB.",
        path=path,
        most=LARGEST_EXPORT // MEGABYTE,
    )


def is_json(data: bytes) -> bool:
    opening = _opening(data)
    return opening.startswith("{") and not opening.startswith("{\\rtf")


def csv_export_kind(data: bytes) -> str | None:
    """What each row of a CSV export is for, "board" or "player". None for any other file."""
    header = tuple(words(_opening(data)))
    for kind, columns in (("board", COLUMNS), ("player", PLAYER_COLUMNS)):
        if header[: len(columns)] == columns:
            return kind
    return None


def _opening(data: bytes) -> str:
    return decoded(data[:_OPENING]).lstrip()


def _read(file: BinaryIO, path: Path) -> bytes:
    data = file.read(LARGEST_TRANSCRIPT + 1)  # One byte more shows that it is too large.
    _refuse_other_forms(data, path)
    if not is_json(data):
        return data

    data += file.read(LARGEST_EXPORT + 1 - len(data))
    if len(data) > LARGEST_EXPORT:
        raise InvalidInput(too_large(path))
    return data


def _refuse_other_forms(data: bytes, path: Path) -> None:
    if csv_export_kind(data):
        raise InvalidInput(tr("A CSV export has the scores but not the guesses. Export as JSON."))
    opening = _opening(data)
    if _JSON_LINES.match(opening):
        problem = tr("{path} is JSON Lines, and not an export or a saved game.", path=path)
    elif _JSON_LIST.match(opening):
        problem = tr("{path} is a JSON list, and not an export or a saved game.", path=path)
    elif _JSON_OBJECT.match(opening) and not _OWN_FIELDS.search(opening):
        problem = tr(
            "{path} is JSON of another kind, and not an export or a saved game.", path=path
        )
    elif _MARKUP.match(opening):
        problem = tr("{path} is HTML or XML, and not an export or a saved game.", path=path)
    else:
        return
    raise InvalidInput(f"{problem} {EXAMPLE}")

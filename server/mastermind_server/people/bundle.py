"""All of a person's records as ZIP files, with a JSON export for each match and each game."""

import io
from base64 import b64encode
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from mastermind_server.people.formats import MATCH, UnreadableRecord, body_of, file_stem
from mastermind_server.storage.records import KeptRecord
from mastermind_shared.matches.files import file_of
from mastermind_shared.view.replies import FileReply

_LARGEST_PART = 16 * 2**20


class Bundle:
    """It is sent in parts, so that the server never holds a large collection at once."""

    def __init__(self) -> None:
        self._parts = 0
        self._begin_part()

    @property
    def is_full(self) -> bool:
        return self._content.tell() >= _LARGEST_PART

    def add(self, records: Iterable[KeptRecord]) -> None:
        for record in records:
            folder = "matches" if record.id.kind == MATCH else "games"
            name = f"{folder}/{file_stem(record)}"
            try:
                self._zip.writestr(f"{name}.json", file_of(body_of(record).export, "json"))
            except UnreadableRecord:  # Someone may be able to mend it.
                self._zip.writestr(f"{name}.damaged", record.body)

    def add_file(self, name: str, content: object) -> None:
        self._zip.writestr(name, msgspec.json.format(msgspec.json.encode(content)))

    def next_part(self) -> FileReply:
        """What has been added since the last part."""
        self._zip.close()
        text = b64encode(self._content.getvalue()).decode()
        name = "mastermind-results" if self._parts == 1 else f"mastermind-results-{self._parts}"
        self._begin_part()
        return FileReply(f"{name}.zip", "application/zip", text, base64=True)

    def _begin_part(self) -> None:
        self._parts += 1
        self._content = io.BytesIO()
        self._zip = ZipFile(self._content, "w", ZIP_DEFLATED)

"""Writes types.d.ts from the structs that the server sends, so that tsc can check the page."""

import json
from pathlib import Path
from typing import Any, get_args

from msgspec import inspect

from mastermind_server.site.routes import RoomAddress
from mastermind_shared.activities.picture import ActivityReply
from mastermind_shared.clubs.replies import ClubList, ClubMade, ClubPage, RosterReply, SecretReply
from mastermind_shared.matches.league.view import LeagueView
from mastermind_shared.protocol import replies
from mastermind_shared.protocol.codec import Command
from mastermind_shared.view.catalog import Catalog
from mastermind_shared.view.challenges.model import ChallengeList, ChallengeReply, TaskReply
from mastermind_shared.view.kept.model import CardReply, KeptList, KeptMatch, LeagueReply
from mastermind_shared.view.replies import (
    FileReply,
    PageReply,
    ProgressReply,
    RemarkReply,
    ViewReply,
    WorksheetReply,
)
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.stats.model import ReplayReply, StatsReply

TYPES_FILE = Path(__file__).parents[1] / "types.d.ts"

_REPLIES = (
    *(replies.Rooms, replies.Server, replies.Seated, replies.Pong, replies.Done, replies.Error),
    *(ViewReply, PageReply, RemarkReply, FileReply, ActivityReply, WorksheetReply),
    ProgressReply,
    *(CardReply, KeptList, KeptMatch, LeagueReply),
    *(ChallengeReply, ChallengeList, TaskReply),
    *(ClubPage, ClubList, ClubMade, RosterReply, SecretReply),
    *(StatsReply, ReplayReply),
)
_DOCUMENTS = (Catalog, RoomAddress)
_ENCODED_FIELDS: dict[tuple[type, str], Any] = {
    (ViewReply, "view"): RoomView,
    (LeagueReply, "league"): LeagueView,
}
"""What each field of the type `Raw` holds."""
_PLAIN_TYPES: dict[type, str] = {
    inspect.BoolType: "boolean",
    inspect.DateType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}
_HEADER = """\
// Written by `npm run build` from the Python structs of the same names, which explain the fields.

export type Command = { type: string; [field: string]: unknown };
"""


def declarations() -> str:
    writer = _Writer()
    reply_names = [writer.spell(inspect.type_info(reply)) for reply in _REPLIES]
    for document in _DOCUMENTS:
        writer.spell(inspect.type_info(document))
    reply = "export type Reply =\n  | " + "\n  | ".join(reply_names) + ";\n"
    return "\n".join([_HEADER, reply, *sorted(writer.declarations)])


class _Writer:
    """Spells types in TypeScript, and declares each struct that it meets."""

    def __init__(self) -> None:
        self.declarations: list[str] = []
        self._met: set[type] = set()

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType() if kind.cls in get_args(Command):
                return "Command"  # The page only sends these back.
            case inspect.StructType():
                self._declare(kind)
                return kind.cls.__name__
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.spell, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                return f"Array<{self.spell(kind.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
            case _:
                return _PLAIN_TYPES[type(kind)]

    def _declare(self, struct: inspect.StructType) -> None:
        if struct.cls in self._met:
            return
        self._met.add(struct.cls)
        lines = [f"export type {struct.cls.__name__} = {{"]
        if struct.tag is not None:
            lines.append(f"  {struct.tag_field}: {json.dumps(struct.tag)};")
        for field in struct.fields:
            encoded = _ENCODED_FIELDS.get((struct.cls, field.name))
            kind = field.type if encoded is None else inspect.type_info(encoded)
            name, spelling = field.encode_name, self.spell(kind)
            if struct.cls.__struct_config__.omit_defaults and not field.required:
                name += "?"
                if field.default is None:
                    spelling = spelling.removesuffix(" | null")
            lines.append(f"  {name}: {spelling};")
        self.declarations.append("\n".join([*lines, "};\n"]))


if __name__ == "__main__":
    TYPES_FILE.write_text(declarations(), encoding="utf-8", newline="\n")

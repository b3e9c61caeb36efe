"""Playing rounds for a server to keep, and asking it what it has kept."""

import base64
import contextlib
import io
import json
import zipfile

import pytest
from msgspec.structs import replace

from mastermind_server.people import formats
from mastermind_shared.errors import StorageError

SOLVED_IN = {1: ["RWGG"], 2: ["RRYY", "RWGG"], 3: ["RRYY", "BBGG", "RWGG"]}


async def open_class(stage, *names, **fields):
    """Ada leads a room with these breakers. Returns her, then them."""
    ada = await stage.create(role="spectator", **fields)
    return ada, *[await stage.join(ada, name) for name in names]


async def play_round(owner, *breakers):
    """The first breaks the computer's code in two guesses, and the rest in three."""
    await owner.do("start")
    number = (await owner.last("round_started"))["round"]
    for place, breaker in enumerate(breakers):
        for turn, code in enumerate(SOLVED_IN[3 if place else 2], start=1):
            await breaker.guess(turn, code, round=number)


async def keep_games(records, person, results, slips=None):
    """Add these to a person's own games. Returns their records."""
    games = [
        formats.record_of(
            formats.id_of_key(person, f"g-{result.ended:.0f}"),
            replace(formats.game_body(result), slips=slips),
        )
        for result in results
    ]
    await records.write(games)
    return games


def all_records(stage):
    return stage.lobby.services.records


@contextlib.contextmanager
def failing_writes(stage):
    async def fail(*arguments):
        raise StorageError("The disk is full.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(all_records(stage)), "write", fail)
        yield


def names_in(*exports):
    names = {line["name"] for export in exports for line in export["standings"]}
    return names | {result["player"] for export in exports for result in export["results"]}


class Reader:
    """Someone on the front page, with a card."""

    def __init__(self, stage, card):
        self.stage, self.card = stage, card

    async def replies(self, type, **fields):
        """All that answers a command, with its `done` or `error` last."""
        wire = await self.stage.connect()
        await wire.attempt(type, **{"card": self.card, **fields})
        await wire.link.close()
        return wire.messages

    async def ask(self, type, **fields):
        *replies, done = await self.replies(type, **fields)
        assert done["type"] == "done", done
        return replies[-1] if replies else None

    async def refusal(self, type, **fields):
        return (await self.replies(type, **fields))[-1].get("code")

    async def press(self, button):
        return await self.ask(**button["command"])

    async def matches(self):
        return (await self.ask("list_kept"))["matches"]

    async def games(self):
        return (await self.ask("list_kept"))["games"]

    async def exports(self, kind="matches"):
        """The JSON export of each match or game, oldest first."""
        lines = (await self.ask("list_kept"))[kind]
        files = [await self.ask("export_kept", key=line["key"], format="json") for line in lines]
        return [json.loads(file["text"]) for file in reversed(files)]

    async def rounds(self):
        """How many rounds each match has, oldest first."""
        exports = await self.exports()
        return [len({result["round"] for result in export["results"]}) for export in exports]

    async def everything(self):
        """Each file of "Download everything", decoded, by its name."""
        files = {}
        for reply in await self.replies("export_all"):
            if reply["type"] == "file":
                with zipfile.ZipFile(io.BytesIO(base64.b64decode(reply["text"]))) as archive:
                    files |= {name: json.loads(archive.read(name)) for name in archive.namelist()}
        return files

"""A club on a stage: making one, reading its pages, and playing its lessons and homework."""

import base64
import json
import re
from datetime import date, timedelta

from mastermind_shared.protocol.club_commands import UPLOAD_PIECE
from tests.support.kept import play_round
from tests.support.playing import Phone

GAME = {"type": "code", "code": "pbgw"}
PUZZLE = {"type": "puzzle", "seed": "7"}
A_CARD = re.compile(r"\b\w{4}-\w{4}-\w{4}-\w{4}\b")


async def upload(phone, content):
    data = content.encode() if isinstance(content, str) else content
    for offset in range(0, len(data) or 1, UPLOAD_PIECE):
        piece = base64.b64encode(data[offset : offset + UPLOAD_PIECE]).decode()
        await phone.send("upload", data=piece, offset=offset)


class Class:
    """Ms Ito leads it. Members are numbered from 2, in the roster's order."""

    def __init__(self, stage, made):
        self.stage, self.id, self.card = stage, made["club"], made["card"]
        self.cards = {each["shown_as"]: each["card"] for each in made["members"]}
        self.numbers = {name: number for number, name in enumerate(self.cards, start=2)}

    @classmethod
    async def of(cls, stage, *names, title="Class 5B"):
        leader = await Phone.of(stage)
        await upload(leader, "\n".join(["Name", *names]))
        return cls(stage, await leader.ask("make_club", name=title, leader="Ms Ito"))

    @property
    def today(self):
        return date.fromtimestamp(self.stage.clock.now())

    async def phone(self, name=None):
        """A member's or, with None, the leader's."""
        return await Phone.of(self.stage, self.cards[name] if name else self.card)

    async def ask(self, type, by=None, **fields):
        return await (await self.phone(by)).ask(type, club=self.id, **fields)

    async def refusal(self, type, by=None, **fields):
        return await (await self.phone(by)).refusal(type, club=self.id, **fields)

    async def page(self, page="", by=None):
        return await self.ask("show_club", by, page=page)

    async def grid(self, page, title, by=None):
        """The texts of a section's grid, by the first in each row."""
        rows = section(await self.page(page, by), title).get("grid", {"rows": []})["rows"]
        return {first["text"]: [cell["text"] for cell in rest] for first, *rest in rows}

    async def add(self, *names, **fields):
        leader = await self.phone()
        await upload(leader, "\n".join(["Name", *names]))
        await leader.ask("add_members", club=self.id, **fields)

    async def replace_card(self, name):
        sheet = await self.ask("replace_card", member=self.numbers[name])
        (self.cards[name],) = A_CARD.findall(sheet["body"])

    async def open_room(self, **fields):
        return await self.stage.create(
            "Ms Ito", "spectator", club=self.id, card=self.card, **fields
        )

    async def enter(self, room, name, **fields):
        return await self.stage.join(room, None, card=self.cards[name], **fields)

    async def lesson(self, *names, **fields):
        """One round, which the first wins. The room is then closed."""
        room = await self.open_room(**fields)
        await play_round(room, *[await self.enter(room, name) for name in names])
        await self.ask("close_club_room", room=room.room)

    async def set_homework(self, *tasks, days=7, **fields):
        """Returns its id."""
        before = await self._homework_ids()
        due = str(self.today + timedelta(days))
        await self.ask("set_homework", due=due, tasks=list(tasks or [GAME]), **fields)
        (id,) = await self._homework_ids() - before
        return id

    async def do(self, homework, name, *answers, task=1):
        """An answer that starts with "/" is an action. Returns the member's phone."""
        phone = await self.phone(name)
        await phone.ask("open_homework", club=self.id, homework=homework, task=task)
        for answer in answers:
            await (phone.act(action=answer[1:]) if answer[:1] == "/" else phone.act(answer))
        return phone

    async def _homework_ids(self):
        return set(re.findall(r"/homework/(\w+)", json.dumps(await self.page("homework"))))


def section(page, title):
    (found,) = [each for each in page["sections"] if each.get("title", "") == title]
    return found


def said(page, title):
    return " ".join(line["text"] for line in section(page, title).get("lines", ()))


async def at_the_door(stage, room, **fields):
    """The code of the refusal, or None."""
    return await (await stage.connect()).attempt("join", room=room.room, **fields)

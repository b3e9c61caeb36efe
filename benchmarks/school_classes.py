"""A class of thirty with their cards, a leader and a big screen, and what they do in a lesson."""

import asyncio
import base64
import itertools
import random
import time
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import Any

from school_tabs import SchoolServer, Tab

from mastermind_shared.game.scoring import score

CLASSES = 10
PUPILS = 30
LANGUAGES = ("en", "de")
HOMEWORK = ({"type": "lesson", "lesson": 8}, {"type": "puzzle"}, {"type": "code"})

SECONDS_PER_MOVE = 5.0
SECONDS_OF_RACING = 28.0
"""Then the leader ends the round."""
SECONDS_OF_HOMEWORK = 22.0
CHANCE_OF_A_HINT = 0.25
CHANCE_OF_CARE = 0.7
"""Of a guess that fits all its clues."""

LIST_ROOMS_EVERY = 2.0
REFRESH_CLUB_EVERY = 3.0
CLASSIC_CODES = ["".join(code) for code in itertools.product("RYBGPW", repeat=4)]


class Pupil:
    tab: Tab
    """The one that is in the class's room."""

    def __init__(self, card: str, seed: str) -> None:
        self.card = card
        self.dice = random.Random(seed)

    async def think(self, end: float) -> bool:
        """Returns whether there is still time for a move. A move that was sent is waited for."""
        seconds = self.dice.uniform(0.5, 1.5) * SECONDS_PER_MOVE
        await asyncio.sleep(min(seconds, end - time.monotonic()))
        return time.monotonic() < end

    def code_for(self, rows: list[dict[str, Any]]) -> str:
        if self.dice.random() > CHANCE_OF_CARE:
            rows = []
        clues = [(row["code"], (row["clue"]["exact"], row["clue"]["partial"])) for row in rows]
        start = self.dice.randrange(len(CLASSIC_CODES))
        codes = CLASSIC_CODES[start:] + CLASSIC_CODES[:start]
        return next(code for code in codes if all(score(code, row) == clue for row, clue in clues))

    @property
    def is_guessing(self) -> bool:
        question = self.tab.view["question"]
        return question is not None and question["kind"] == "guess"

    async def guess(self) -> None:
        """Unless their board is finished."""
        if self.is_guessing:
            view = self.tab.view
            rows = next(board["rows"] for board in view["round"]["boards"] if board["is_mine"])
            await self.tab.attempt(**view["question"]["command"] | {"code": self.code_for(rows)})

    async def race(self, end: float) -> None:
        while await self.think(end):
            if self.is_guessing and self.dice.random() < CHANCE_OF_A_HINT:
                await self.tab.attempt("advise")
            await self.guess()

    async def review(self) -> None:
        await self.tab.attempt("review", seat=self.tab.latest("seated")["seat"])

    def answer(self, activity: dict[str, Any]) -> dict[str, str]:
        question = activity["question"]
        offers_a_hint = any(action["word"] == "hint" for action in question["actions"])
        if offers_a_hint and self.dice.random() < CHANCE_OF_A_HINT:
            return {"action": "hint"}
        if question["kind"] == "code":
            return {"text": self.code_for(activity["board"]["rows"])}
        if question["kind"] == "choice":
            return {"text": str(self.dice.randint(1, len(question["choices"])))}
        if question["kind"] == "yes_or_no":
            return {"text": self.dice.choice(("yes", "no"))}
        return {"text": " ".join(self.dice.choice(row["taps"])["text"] for row in question["taps"])}


class Class:
    leader: Tab

    def __init__(self, server: SchoolServer, number: int) -> None:
        self._server = server
        self._number = number
        self._language = LANGUAGES[number % len(LANGUAGES)]
        self.pupils: list[Pupil] = []

    async def enrol(self) -> None:
        """Make the club, and set its homework."""
        roster = "".join(f"Sam Lee{chr(97 + n // 26)}{chr(97 + n % 26)}\n" for n in range(PUPILS))
        async with self._server.screen(self._language) as tab:
            await tab.do("upload", data=base64.b64encode(roster.encode()).decode())
            await tab.do("new_card")
            card = tab.latest("card")["card"]
            await tab.do("make_club", card=card, name=f"Class {self._number}", leader="Ms Ito")
            made = tab.latest("club_made")
            self._as_leader = {"card": card, "club": made["club"]}
            self.pupils = [
                Pupil(member["card"], seed=f"{self._number} {place}")
                for place, member in enumerate(made["members"])
            ]
            await tab.do("set_homework", **self._as_leader, due=str(date.today()), tasks=HOMEWORK)
            await tab.do("list_clubs", card=self.pupils[0].card)
            self._homework = tab.latest("clubs")["clubs"][0]["due"][0]["path"].split("/")[-1]

    async def open_room(self) -> None:
        self.leader = await self._server.open_tab(self._language)
        self._room = await self.leader.enter(
            "create", **self._as_leader, name="Ms Ito", role="spectator", settings={"hints": True}
        )
        key = self.leader.latest("seated")["screen_key"]
        big_screen = await self._server.open_tab(self._language)
        await big_screen.enter("join", room=self._room, role="spectator", screen=True, password=key)

    async def seat(self, pupil: Pupil) -> None:
        pupil.tab = await self._server.open_tab(self._language)
        await pupil.tab.do("hello", card=pupil.card, room=self._room)
        await pupil.tab.enter("join", room=self._room, card=pupil.card)

    async def everyone(self, does: Callable[[Pupil], Awaitable[None]]) -> None:
        await asyncio.gather(*map(does, self.pupils))

    async def end_round(self) -> None:
        if not self.leader.view["round"]["over"]:
            await self.leader.do("end_round", round=1)

    async def have_lesson(self) -> None:
        """Half the classes of each language begin with the race, and half with the homework."""
        await asyncio.sleep(self._number * 0.3)
        await self.open_room()
        halves = [self._race, self._do_homework]
        if self._number // len(LANGUAGES) % 2:
            halves.reverse()
        for half in halves:
            await half()

    async def _race(self) -> None:
        async def come_in(pupil: Pupil) -> None:
            await self._linger_on_front_page(pupil)
            await self.seat(pupil)

        async def read_review(pupil: Pupil) -> None:
            await asyncio.sleep(pupil.dice.uniform(0, SECONDS_PER_MOVE))
            await pupil.review()
            await asyncio.sleep(1)
            await pupil.tab.link.close()

        await self.everyone(come_in)
        await self.leader.do("start")
        await self.everyone(partial(Pupil.race, end=time.monotonic() + SECONDS_OF_RACING))
        await self.end_round()
        await self.leader.attempt("read", page="summary")
        await self.everyone(read_review)

    async def _do_homework(self) -> None:
        end = time.monotonic() + SECONDS_OF_HOMEWORK
        async with self._server.screen(self._language) as tab:
            grid = {**self._as_leader, "page": f"homework/{self._homework}"}
            watching = _repeat(REFRESH_CLUB_EVERY, end, tab, "show_club", **grid)
            await asyncio.gather(watching, self.everyone(partial(self._work, end=end)))

    async def _work(self, pupil: Pupil, end: float) -> None:
        """Each begins at another task, so that all kinds are in hand at once."""
        await self._linger_on_front_page(pupil)
        as_member = {"card": pupil.card, "club": self._as_leader["club"]}
        async with self._server.screen(self._language) as tab:
            await tab.attempt("show_club", **as_member, page=f"homework/{self._homework}")
        of_homework = {**as_member, "homework": self._homework}
        for task in pupil.dice.sample(range(1, len(HOMEWORK) + 1), len(HOMEWORK)):
            async with self._server.screen(self._language) as tab:
                while not await tab.attempt("open_homework", **of_homework, task=task):
                    if not await pupil.think(end):
                        return
                while (activity := tab.latest("activity"))["question"] and not activity["ending"]:
                    if not await pupil.think(end):
                        return
                    await tab.attempt("act", **pupil.answer(activity))

    async def _linger_on_front_page(self, pupil: Pupil) -> None:
        await asyncio.sleep(pupil.dice.uniform(0, REFRESH_CLUB_EVERY))
        async with self._server.screen(self._language) as tab:
            await tab.attempt("show_card", card=pupil.card)
            end = time.monotonic() + pupil.dice.uniform(0.5, 1.5) * REFRESH_CLUB_EVERY
            await asyncio.gather(
                _repeat(LIST_ROOMS_EVERY, end, tab, "list"),
                _repeat(REFRESH_CLUB_EVERY, end, tab, "list_clubs", card=pupil.card),
            )


async def enrolled_classes(server: SchoolServer) -> list[Class]:
    classes = [Class(server, number) for number in range(CLASSES)]
    for each in classes:
        await each.enrol()
    return classes


async def _repeat(seconds: float, end: float, tab: Tab, type: str, **fields: object) -> None:
    """Ask at once and then every so many seconds, until the time `end`."""
    while time.monotonic() < end:
        await tab.attempt(type, **fields)
        await asyncio.sleep(min(seconds, end - time.monotonic()))

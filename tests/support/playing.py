"""Playing the activities that a server keeps under a card."""

import itertools

from mastermind_shared.game.scoring import score


class Phone:
    """One connection of someone with a card. A test may hold several with the same card."""

    def __init__(self, wire, card):
        self.wire, self.card = wire, card

    @classmethod
    async def of(cls, stage, card=None):
        phone = cls(await stage.connect(), card)
        if card is None:
            phone.card = (await phone.send("new_card"))["card"]
        return phone

    async def send(self, type, **fields):
        """The last reply before `done`, if there is one."""
        seen = len(self.wire.messages)
        await self.wire.do(type, **fields)
        *replies, _ = self.wire.messages[seen:]
        return replies[-1] if replies else None

    async def ask(self, type, **fields):
        return await self.send(type, card=self.card, **fields)

    async def refusal(self, type, **fields):
        return await self.wire.attempt(type, card=self.card, **fields)

    async def open(self, name, **fields):
        return await self.ask("open_activity", name=name, **fields)

    async def act(self, text="", action=""):
        return await self.send("act", text=text, action=action)


def lasting(reply):
    """What a reload must bring back of an `activity` reply."""
    return reply["board"], reply["question"], reply["ending"]


def solution_of(board):
    """The first code that fits the rows of a board in an `activity` reply."""
    symbols = [each["symbol"] for each in board["rules"]["symbols"]]
    for pegs in itertools.product(symbols, repeat=board["rules"]["pegs"]):
        if all(_fits("".join(pegs), row) for row in board["rows"]):
            return "".join(pegs)
    raise AssertionError("No code fits.")


def _fits(code, row):
    clue = row["clue"]
    if clue.get("places"):
        return score(code, row["code"], "places").marks == clue["places"]
    return score(code, row["code"]) == (clue["exact"], clue["partial"])

"""A match ends the same way when every control is tapped twice and every step follows a reload."""

import random

import pytest

from tests.support.seeds import seeds
from tests.support.tabs import Tab, expect

ROUNDS = 2
GAPS_MS = (0, 100, 300)
"""The second tap comes before the first one's answer, or after it."""
MATCHES = {
    "race": {"rounds": ROUNDS, "hints": True},
    "coop": {"rounds": ROUNDS, "mode": "coop"},
    "rotation": {"rounds": 1, "rotate": True},
}
NEVER_THE_SAME = {"at", "deadline", "room", "token", "now", "salt", "commitment"}
ABOUT_CONNECTIONS = {"done", "presence", "rooms", "seated"}


class ClumsyTab(Tab):
    """Taps each control twice. Pegs are the exception, since two taps there mean two pegs."""

    dice = None

    def touch(self, element):
        tap = self.aim(element)
        if "swatch" in (element.get_attribute("class") or ""):
            tap()
            return
        with self.in_one_instant():
            tap()
            self.page.wait_for_timeout(self.dice.choice(GAPS_MS))
            tap()

    def pick(self, symbols):
        cut = self.dice.randrange(len(symbols) + 1)
        super().pick(symbols[:cut])
        self.between_steps()
        super().pick(symbols[cut:])

    def between_steps(self):
        assert self.errors.all_inner_texts() == []
        self.page.reload()
        expect(self.button("Menu")).to_be_visible()


class Match:
    """Ada owns the room, and Bo is her guest. Cy makes the codes, unless they take turns to."""

    def __init__(self, devices, peers, settings, seed, *, is_clumsy):
        self.dice = random.Random(seed)
        self.settings = settings
        self.is_clumsy = is_clumsy
        founder = peers.create("Di", role="breaker", settings=settings)
        self.cy = peers.join(founder.room, "Cy", role="spectator")
        self.players = {}
        for name in ("Ada", "Bo"):
            device = self.dice.choice([devices.phone, devices.laptop])
            tab = device(
                f"/{founder.room}", fake_clock=is_clumsy, kind=ClumsyTab if is_clumsy else Tab
            )
            tab.dice = random.Random(f"{seed} {name}")
            tab.enter(name)
            self.players[self.cy.hears("player_joined", name=name)["seat"]] = tab
        self.ada, self.bo = self.players.values()
        founder.do("leave")
        if not settings.get("rotate"):
            self.cy = peers.join(founder.room, "Cy", role="maker")

    def ready(self, tab, question=None):
        """The tab, once it asks this question."""
        if question:
            tab.is_asked(question)
        if self.is_clumsy:
            tab.between_steps()
        return tab

    def play(self):
        """Everything that the room announced."""
        for round in range(1, ROUNDS + 1):
            self.play_round(round)
        self.cy.hears("match_ended")
        self.ready(self.ada, "start").use("standings")
        expect(self.ada.dialog).to_contain_text("Bo")
        self.ready(self.bo).say("Thanks")
        self.cy.hears("chat", text="Thanks")
        self.cy.do("list")
        return [
            {field: value for field, value in event.items() if field not in NEVER_THE_SAME}
            for event in self.cy.heard
            if event["type"] not in ABOUT_CONNECTIONS
        ]

    def play_round(self, round):
        self.ready(self.ada, "start").use("start")
        started = self.cy.hears("round_started", round=round)
        secret = self.row("RYB")
        if started["maker"] in self.players:
            self.ready(self.players[started["maker"]], "code").set_code(secret)
        else:
            self.cy.do("set_code", round=round, code=secret)
        self.cy.hears("code_set", round=round)
        self.ada.until(lambda: _state_of_code(self.ada), "hidden")
        if round == 1:
            for word, event in [("pause", "paused"), ("resume", "resumed")]:
                self.ready(self.ada).use(word)
                self.cy.hears(event)
        if self.settings.get("mode") == "coop":
            self.share_a_board(round, secret)
        else:
            self.race(round, secret, started["breakers"])
        self.cy.hears("round_ended", round=round)

    def race(self, round, secret, breakers):
        """The owner finishes last in one round, where her Guess becomes the next round's button."""
        for seat in sorted(breakers, reverse=round == ROUNDS):
            tab = self.players[seat]
            if self.settings.get("hints"):
                self.ready(tab, "guess").use("hint")
                self.cy.hears("hint_taken", round=round, seat=seat)
            self.ready(tab, "guess").guess(self.row("GPW"))
            self.cy.hears("guess_scored", round=round, seat=seat, turn=1)
            if self.dice.random() < 0.3:
                self.ready(tab).use("resign")
                tab.press("Resign")
                self.cy.hears("board_closed", round=round, seat=seat)
            else:
                self.ready(tab).guess(secret)
                self.cy.hears("guess_scored", round=round, seat=seat, turn=2)

    def share_a_board(self, round, secret):
        rows = [self.row("GPW") for _ in range(round)] + [secret]
        for turn, row in enumerate(rows, start=1):
            on_turn, waiting = self.pair_for(round, turn)
            if (turn + self.dice.randrange(2)) % 2:
                self.ready(on_turn).guess(row)
            else:
                self.ready(waiting).pick(row)
                waiting.press("Propose")
                self.cy.hears("row_proposed", round=round, code=row)
                self.ready(on_turn).use("take")
            self.cy.hears("guess_scored", round=round, turn=turn)

    def pair_for(self, round, turn):
        """Whoever is to guess on the shared board, and the other."""
        for tab in (self.ada, self.bo):
            tab.until(lambda tab=tab: _asked_for(tab), (round, turn))
        is_adas = self.ada.view["question"]["kind"] == "guess"
        return (self.ada, self.bo) if is_adas else (self.bo, self.ada)

    def row(self, colors):
        return "".join(self.dice.choices(colors, k=4))


def _state_of_code(tab):
    round = tab.view["round"]
    return round and round["code"]["state"]


def _asked_for(tab):
    command = tab.view["question"]["command"] or {}
    return command.get("round"), command.get("turn")


@pytest.mark.timeout(600)
@pytest.mark.parametrize("seed", seeds(1, 4))
@pytest.mark.parametrize("kind", MATCHES)
def test_second_taps_and_reloads_change_nothing(devices, peers, kind, seed):
    calm = Match(devices, peers, MATCHES[kind], f"{kind} {seed}", is_clumsy=False).play()
    clumsy = Match(devices, peers, MATCHES[kind], f"{kind} {seed}", is_clumsy=True).play()
    assert clumsy == calm

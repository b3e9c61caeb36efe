"""Every action that the shared view can offer has a control, and the control works."""

import re

import pytest

from mastermind_shared.view.room.offers import OFFER_RULES
from tests.support.tabs import expect

NOT_IN_THE_SERVERS_VIEWS = {"invite", "card", "retry"}
"""The page has its own ways to these: see test_big_screen, test_my_card and test_try_again."""
IN_THE_SETTINGS = {"rules", "set"}
"""The form that `settings` opens does all that these do."""


class Tour:
    """Ada owns a room from her laptop, and tries each action as it comes on offer."""

    def __init__(self, devices, peers):
        founder = peers.create("Di", role="breaker", settings={"hints": True})
        self.ada = devices.laptop(f"/{founder.room}").enter("Ada")
        founder.do("leave")
        self.bo = peers.join(founder.room, "Bo")
        # His coming moves the menu's buttons, and a tap that lands just then is dropped.
        self.ada.until(lambda: [player["name"] for player in self.ada.view["players"]][-1], "Bo")
        self.peers = peers
        self.used = set()

    def offered(self):
        return {offer["action"]["word"] for offer in self.ada.view["offers"]}

    def use(self, word, *buttons):
        """Press the action's control, and then these buttons in the dialogs that follow."""
        self.ada.until(lambda: word in self.offered(), True)
        self.ada.use(word)
        for name in buttons:
            self.ada.touch(self.ada.dialog.get_by_role("button", name=name, exact=True))
        self.used.add(word)

    def has_setting(self, name, value):
        self.ada.until(lambda: self.ada.view["settings"].get(name, False), value)

    def run_the_room(self):
        ada, bo = self.ada, self.bo
        for word, setting, value in [
            ("lock", "locked", True),
            ("unlock", "locked", False),
        ]:
            self.use(word)
            self.has_setting(setting, value)
        self.use("mute", "Everyone")
        self.has_setting("muted", True)
        self.use("unmute")
        self.has_setting("muted", False)

        pest = self.peers.join(ada.room, "Pest")
        ada.shows("Pest")
        self.use("rename", "Pest")
        ada.field("New name").fill("x" * 99)
        ada.press("Rename")
        expect(ada.dialog.get_by_role("alert")).to_be_visible()
        expect(ada.field("New name")).to_have_value("x" * 99)
        ada.field("New name").fill("Pip")
        ada.press("Rename")
        bo.hears("renamed", name="Pip")
        self.use("ban_address", "Pip", "Ban an address")
        ada.shows("the same address as you")  # Everyone in a test is on one machine.
        self.use("ban", "Pip", "Ban, and lock the room")
        bo.hears("banned", seat=pest.seat)
        self.has_setting("locked", True)
        self.use("unlock")
        self.use("unban", "Removed player")
        bo.hears("unbanned")

        self.use("computer", "Easy")
        computer = bo.hears("player_joined", computer="easy")
        self.use("remove", computer["name"], "Remove a player")
        bo.hears("player_left", seat=computer["seat"], removed=True)

        self.peers.join(ada.room, "Cy").disconnect()
        newcomer = self.peers.join(ada.room, "Cy again")
        ada.shows("Cy again")
        self.use("hand", "Cy's seat to Cy again")
        handed = bo.hears("seat_handed", former=newcomer.seat)
        self.cy = self.peers.join(ada.room, None, token=newcomer.hears("seated")["token"])
        assert self.cy.seat == handed["seat"]

        self.use("settings")
        ada.show_more()
        ada.field("Guesses").fill("12")
        ada.press("Save")
        ada.until(lambda: ada.view["rules"]["guesses"], 12)

        ada.field("Message").fill("Ready?")
        self.use("say")
        bo.hears("chat", name="Ada", text="Ready?")
        self.use("players")
        expect(ada.dialog).to_contain_text("Cy")
        ada.press("Close")

    def change_roles(self):
        for word, role in [("watch", "spectator"), ("play", "breaker"), ("make", "maker")]:
            self.use(word)
            self.bo.hears("role_changed", role=role)

    def make_a_code(self):
        ada, bo = self.ada, self.bo
        self.use("start")
        ada.set_code("RWGG")
        bo.hears("code_set")
        bo.do("guess", round=1, turn=1, code="BBRR")
        self.cy.do("guess", round=1, turn=1, code="YYYY")
        for word, buttons, rows in [
            ("next", [], ["BBRR"]),
            ("show", ["Cy"], ["YYYY"]),
            ("previous", [], ["BBRR"]),
            ("back", [], []),
        ]:
            self.use(word, *buttons)
            ada.has_board(*rows)

        self.use("pause")
        bo.hears("paused")
        self.use("resume")
        bo.hears("resumed")
        self.use("hurry")
        bo.hears("countdown_started", seat=bo.seat)
        self.use("end", "End the round")
        bo.hears("round_ended", round=1)

    def look_back(self):
        ada = self.ada
        self.use("standings")
        expect(ada.dialog).to_contain_text("Bo")
        ada.press("Close")
        self.use("review", "Bo")
        expect(ada.dialog).to_contain_text("1,296 to")
        # The control for `details` is on the review's own page.
        ada.press("Show the details")
        expect(ada.dialog).to_contain_text("Par is 4.34 guesses")
        self.used.add("details")
        ada.press("Close")
        self.use("summary")
        expect(ada.dialog).to_contain_text("solved it")
        ada.press("Close")
        self.use("present", "Bo, round 1")
        ada.shows("Bo's board")
        self.use("back")
        self.bo.hears("presentation_ended")
        expect(ada.button("Stop presenting")).to_have_count(0)
        with ada.page.expect_download() as download:
            self.use("export", "With every guess (JSON)")
        assert "BBRR" in download.value.path().read_text(encoding="utf-8")

    def break_a_code(self):
        ada, bo = self.ada, self.bo
        self.use("swap")
        bo.hears("role_changed", seat=bo.seat, role="maker")
        bo.hears("round_started", round=2, maker=bo.seat)
        bo.do("set_code", round=2, code="RWGG")
        ada.is_asked("guess")
        self.use("result")
        expect(ada.dialog).to_contain_text("The code was RWGG")
        ada.press("Close")
        self.use("hint")
        ada.shows("1,296 codes")
        ada.guess("RRRR")
        self.use("count")
        ada.shows(re.compile(r"\b500 codes"))
        self.use("facts")
        expect(ada.page.get_by_role("table")).to_be_visible()
        self.use("hold", "Place 1, red", "Done")
        ada.has_board("RRRR", draft="R")
        self.use("cross", "purple", "Done")
        expect(ada.button("purple")).to_have_accessible_description("crossed off")
        self.use("resign", "Resign")
        bo.hears("board_closed", round=2, reason="resigned")
        self.cy.do("resign", round=2)
        ada.until(lambda: ada.view["round"]["over"], True)  # The menu changes when it ends.

    def share_a_board(self):
        self.use("settings")
        self.ada.field("How to play").select_option("coop")
        self.ada.press("Save")
        self.has_setting("mode", "coop")
        self.use("start")
        self.bo.hears("round_started", round=3)
        self.bo.do("set_code", round=3, code="RWGG")
        self.use("skip")
        self.bo.hears("turn_passed", round=3, seat=self.cy.seat)
        self.ada.until(lambda: self.ada.view["question"]["kind"], "propose")
        self.ada.pick("RRYY")
        self.use("propose")
        self.bo.hears("row_proposed", code="RRYY")
        self.cy.do("guess", round=3, turn=1, code="RRYY")
        self.cy.do("propose", round=3, turn=2, code="RWGG")
        self.use("take")
        self.bo.hears("round_ended", round=3)

    def deal_a_latecomer_in(self):
        self.use("settings")
        self.ada.field("How to play").select_option("race")
        self.ada.field("Rounds").fill("3")
        self.ada.show_more()
        self.ada.page.get_by_role("checkbox", name="Rotate maker").check()
        self.ada.press("Save")
        self.has_setting("rotate", True)
        self.use("start")
        self.bo.hears("round_started", round=4)
        late = self.peers.join(self.ada.room, "Eve")
        self.use("deal", "Eve")
        self.bo.hears("dealt_in", seat=late.seat)
        self.use("end_match", "End the match")
        self.bo.hears("match_ended")

    def arrange_teams(self):
        self.use("settings")
        self.ada.field("How to play").select_option("teams")
        self.ada.show_more()
        self.ada.page.get_by_role("checkbox", name="Rotate maker").uncheck()
        self.ada.press("Save")
        self.has_setting("teams", 2)
        self.use("shuffle")
        self.ada.shows("shuffled")
        smaller, larger = sorted(self.ada.view["teams"], key=lambda team: len(team["members"]))
        self.use("move", larger["members"][0], smaller["name"])
        self.ada.shows(f"moved to {smaller['name']}")
        self.use("allow", "Eve", "No clock")
        self.ada.until(lambda: self.ada.view["players"][-1]["extras"], "no clock")

    def lead_a_class(self):
        ada = self.ada
        ada.page.goto("/")
        ada.press("Open a room")
        ada.page.get_by_role("radio", name=re.compile("^Class ")).check()
        ada.press("Open a room")
        bo, cy = (self.peers.join(ada.room, name) for name in ("Bo", "Cy"))
        ada.shows("Cy")
        self.use("maker", "Cy")
        bo.hears("role_changed", seat=cy.seat, role="maker")
        self.use("maker", "The computer")
        bo.hears("role_changed", seat=cy.seat, role="breaker")
        self.use("start")
        bo.hears("code_set")
        bo.do("guess", round=1, turn=1, code="RRRY")
        self.use("end", "End the round")
        self.use("present", "Bo, round 1")
        ada.shows("A board from round 1")
        self.use("name")
        ada.shows("Bo's board")
        self.use("back")
        self.use("hand_over", "Bo", "Hand the room on")
        bo.hears("owner_changed", seat=bo.seat)


@pytest.mark.timeout(300)
def test_every_action_has_a_control_that_works(devices, peers):
    tour = Tour(devices, peers)
    tour.run_the_room()
    tour.change_roles()
    tour.make_a_code()
    tour.look_back()
    tour.break_a_code()
    tour.share_a_board()
    tour.deal_a_latecomer_in()
    tour.arrange_teams()
    tour.lead_a_class()
    every_action = {rule.action.word for rule in OFFER_RULES}
    expected = every_action - NOT_IN_THE_SERVERS_VIEWS - IN_THE_SETTINGS
    assert tour.used == expected, "Add the new action to the tour."

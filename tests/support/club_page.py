"""Making a club over the bare protocol, and signing in to it in the page."""

from base64 import b64encode
from datetime import date, timedelta

from tests.support.tabs import expect

HOSTILE = "<img src=x>"


class Club:
    """Ms Ada leads it. `cards` has each member's, by the name that screens show."""

    def __init__(self, peers, *names):
        self._peers = peers
        self._leader = leader = peers.connect()
        leader.do("new_card")
        self.card = leader.hears("card")["card"]
        leader.do("upload", data=b64encode("\n".join(names).encode()).decode())
        leader.do("make_club", card=self.card, name="Class 5b", leader="Ms Ada")
        made = leader.hears("club_made")
        self.id = made["club"]
        self.path = f"/club/{self.id}"
        self.cards = {each["shown_as"]: each["card"] for each in made["members"]}

    def do(self, kind, **fields):
        self._leader.do(kind, card=self.card, club=self.id, **fields)

    def number_of(self, name):
        self._leader.heard.clear()
        self.do("show_club", page="members")
        rows = self._leader.hears("club")["sections"][0]["grid"]["rows"]
        return next(int(row[0]["path"].split("/")[-1]) for row in rows if row[0]["text"] == name)

    def set_homework(self, title, *tasks):
        due = date.today() + timedelta(days=3)
        self.do("set_homework", title=title, due=due.isoformat(), tasks=tasks)

    def open_room(self, **fields):
        return self._peers.create("Ms Ada", card=self.card, club=self.id, **fields)

    def as_leader(self, open_device, page=""):
        tab = open_device(f"{self.path}{page}#card={self.card}")
        tab.press("Yes, it is mine")
        return tab

    def as_member(self, open_device, name, path="/"):
        tab = open_device(f"{path}#card={self.cards[name]}")
        say_it_is(tab, name)
        return tab


def say_it_is(tab, name):
    expect(tab.page.get_by_role("dialog", name="Is this you?")).to_contain_text(name)
    tab.press("Yes")

"""A club of the first version goes on where it stood, with its open room. The sample never changes.

Zoë has beaten the second Sam, and is in the middle of her homework. The first Sam lost a card.
"""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from mastermind_server.people.cards import Cards
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.clubs import A_CARD, Class
from tests.support.kept import Reader
from tests.support.playing import Phone

SAMPLE = Path(__file__).parent / "clubs-1"
NAMES = json.loads((SAMPLE / "names.json").read_bytes())


@pytest.fixture
def stores(tmp_path):
    copy = shutil.copytree(SAMPLE, tmp_path / "sample")
    with (
        contextlib.closing(SqliteRecords(copy / "people.db")) as records,
        contextlib.closing(SqliteStore(copy / "serve-1.db")) as database,
    ):
        yield {"records": records, "database": database, "cards": Cards(records.card_key)}


@pytest.fixture
async def club(stores, make_stage):
    members = [{"shown_as": name, "card": card} for name, card in NAMES["cards"].items()]
    made = {"club": NAMES["club"], "card": NAMES["leader"], "members": members}
    return Class(await make_stage(False, **stores), made)


async def test_its_cards_and_its_invitation_work_as_they_did(club):
    assert A_CARD.findall((await club.ask("print_cards"))["body"]) == list(club.cards.values())
    assert await Reader(club.stage, NAMES["old_card"]).refusal("show_card") == "bad_card"
    oke = await Phone.of(club.stage)
    await oke.ask("accept_invitation", club=club.id, key=NAMES["invitation"])
    assert (await club.grid("members", "3 members"))["Zoë Byron"] == ["Team Blue"]


async def test_its_term_is_whole_and_its_homework_is_played_on(club):
    table = await club.grid("progress", "The term's table")
    assert [(name, cells[3]) for name, cells in table.items()][:2] == [
        ("Zoë Byron", "1"),
        ("Sam Lee (2)", "0"),
    ]
    await club.do(NAMES["homework"], "Zoë Byron", "1 2")
    await club.do(NAMES["homework"], "Zoë Byron", "PGGW", task=2)
    grid = await club.grid(f"homework/{NAMES['homework']}", "Who has done what")
    assert grid["Zoë Byron"] == ["Done", "Got there", "Got there", "2 guesses"]
    assert grid["Sam Lee"][0] == "Done on paper"


async def test_its_room_is_still_for_members_only(club):
    wire = await club.stage.connect()
    assert await wire.attempt("join", room=NAMES["room"], name="Eve") == "not_member"
    await wire.do("join", room=NAMES["room"], screen=True, password=NAMES["screen_key"])
    assert (await wire.last("player_joined"))["team"] == 2

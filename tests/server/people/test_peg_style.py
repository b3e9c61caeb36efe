"""The choice of colors and shapes that is kept with a card."""

import asyncio

import pytest
from msgspec.structs import replace

from mastermind_server.people.kept_value import PROGRESS
from mastermind_server.storage.records import RECORD_LIMITS
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader, all_records

SHAPES = {"colorblind": False, "shapes": True}
COLORS = {"colorblind": True, "shapes": False}
NEITHER = {"colorblind": False, "shapes": False}


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


async def newcomer(stage):
    return Reader(stage, (await Reader(stage, "").ask("new_card"))["card"])


async def style_of(reader):
    return (await reader.ask("show_card")).get("peg_style")


async def test_the_last_choice_is_kept_for_that_card_alone_until_all_is_deleted(stage):
    ada, bo = await newcomer(stage), await newcomer(stage)
    for style in (SHAPES, COLORS, COLORS, NEITHER):
        await ada.ask("set_peg_style", style=style)
        assert (await style_of(ada), await style_of(bo)) == (style, None)
    await ada.ask("delete_all")
    assert await style_of(ada) is None


async def test_two_devices_may_choose_at_once(stage):
    ada = await newcomer(stage)
    await asyncio.gather(*(ada.ask("set_peg_style", style=each) for each in (SHAPES, COLORS)))
    assert await style_of(ada) in (SHAPES, COLORS)


@pytest.mark.parametrize("style", [None, "shapes", {"shapes": True}, SHAPES | {"shapes": "yes"}])
async def test_a_bad_choice_is_refused_and_loses_nothing(stage, style):
    ada = await newcomer(stage)
    await ada.ask("set_peg_style", style=COLORS)
    assert await ada.refusal("set_peg_style", style=style) == "bad_message"
    assert await style_of(ada) == COLORS


async def test_a_full_server_says_so(make_stage):
    records = SqliteRecords(limits=RECORD_LIMITS._replace(server=0))
    ada = await newcomer(await make_stage(False, records=records))
    assert await ada.refusal("set_peg_style", style=SHAPES) == "records_full"


async def test_a_damaged_choice_leaves_the_card_usable_and_can_be_made_again(stage, monkeypatch):
    ada, records = await newcomer(stage), all_records(stage)
    write = type(records).write

    async def damage(self, written):
        assert [record.id.kind for record in written] == [PROGRESS]
        return await write(self, [replace(record, body=b"{") for record in written])

    with monkeypatch.context() as patch:
        patch.setattr(type(records), "write", damage)
        await ada.ask("set_peg_style", style=SHAPES)
    assert await style_of(ada) is None
    await ada.ask("set_peg_style", style=COLORS)
    assert await style_of(ada) == COLORS

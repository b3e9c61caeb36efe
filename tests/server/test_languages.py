"""People of several languages on one server: each reads their own, and the log has none."""

import asyncio
import json

import pytest

from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.language import language_for, speaking
from mastermind_shared.shown_names import shown_name
from tests.support.http import fetch
from tests.support.kept import Reader

NOT_FOUR_PEGS = {"round": 1, "turn": 1, "code": "RR"}
LANGUAGES = ("en", "es", "fr", "de")


async def refusal(wire, type, **fields):
    await wire.attempt(type, **fields)
    return wire.messages[-1]["message"]


async def race_in(stage, languages):
    ada = await stage.create()
    racers = [await stage.join(ada, f"Bo{n}", language=each) for n, each in enumerate(languages)]
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    return ada, racers


async def test_refusals_that_are_ruled_together_are_each_in_their_senders_language(stage):
    ada, racers = await race_in(stage, LANGUAGES)
    alone = [await refusal(each, "guess", **NOT_FOUR_PEGS) for each in racers]
    assert len(set(alone)) == len(LANGUAGES)
    _, *together = await asyncio.gather(
        ada.attempt("hurry"),
        *(refusal(each, "guess", **NOT_FOUR_PEGS) for each in racers),
    )
    assert together == alone


@pytest.mark.parametrize("type", ["guess", "dance"])
async def test_a_command_that_cannot_be_read_is_refused_in_its_senders_language(stage, type):
    _, racers = await race_in(stage, LANGUAGES)
    for each in racers:
        await each.send(type)
    errors = [await each.next("error") for each in racers]
    assert len({error["message"] for error in errors}) == len(LANGUAGES)


async def test_a_language_that_the_server_lacks_is_english(stage):
    _, racers = await race_in(stage, [None, "tlh", "../de", "en-GB"])
    assert len({await refusal(each, "guess", **NOT_FOUR_PEGS) for each in racers}) == 1


async def test_everyone_types_their_own_colors_or_the_english_and_the_log_has_letters(stage):
    ada, (es, fr, de) = await race_in(stage, ["es", "fr", "de"])
    await es.guess(1, "rojo blanco verde azul")
    await fr.guess(1, "rouge white vert bleu")
    await de.guess(1, "Rot Weiß grun blau")
    assert [each["code"] for each in await ada.events("guess_scored")] == ["RWGB"] * 3
    assert json.dumps(await ada.events(), ensure_ascii=False).isascii()


async def test_a_farewell_is_in_the_language_of_whoever_must_go(stage):
    ada = await stage.create(language="fr")
    guests = [await stage.join(ada, name, language=name.lower()) for name in ("De", "En", "Es")]
    await ada.do("remove", seat=3)
    assert (await guests[1].next("error"))["message"] == "The room's owner removed you."
    await stage.lobby.end_room(ada.room)
    farewells = [await each.next("error") for each in (ada, guests[0], guests[2])]
    assert len({each["message"] for each in farewells} - {"The host has ended the game."}) == 3


async def test_spectators_share_one_view_for_each_language(stage):
    ada = await stage.create()
    languages = ["de", "en", "de", "es"]
    crowd = [await stage.watch(ada, features=["view"], language=each) for each in languages]
    await stage.join(ada)
    await ada.do("start")
    await stage.wait(5)
    views = []
    for each in crowd:
        while (view := (await each.next("view"))["view"])["round_title"] == "":
            pass
        views.append(view)
    assert views[0] == views[2]
    assert len({json.dumps(view) for view in views}) == 3


async def test_a_language_is_kept_with_the_card_and_is_no_result(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    ada = Reader(stage, (await Reader(stage, "").ask("new_card"))["card"])
    for language in ("fr", "de", "de"):
        await ada.ask("set_language", language=language)
    await ada.ask("set_peg_style", style={"colorblind": True, "shapes": False})
    card = await ada.ask("show_card")
    assert (card["language"], card["has_results"]) == ("de", False)
    await ada.ask("delete_all")
    assert (await ada.ask("show_card")).get("language") is None


@pytest.mark.parametrize(
    ("accepted", "code"),
    [("de-CH,de;q=0.9,en;q=0.8", "de"), ("tlh, fr;q=0.5", "fr"), ("tlh", "en"), ("*", "en")],
)
async def test_the_page_follows_the_browser(make_stage, accepted, code):
    stage = await make_stage(web=True)
    page = await fetch(stage.port, "/", {"Accept-Language": accepted})
    assert f'<html lang="{code}"' in page.body.decode()
    assert (b"needs JavaScript" in page.body) == (code == "en")
    assert "Accept-Language" in page.headers["Vary"]


async def test_each_language_has_its_own_scripts_and_forms(make_stage):
    stage = await make_stage(web=True)
    forms = [await fetch(stage.port, f"/static/{each}/catalog.json") for each in LANGUAGES]
    assert len({each.body for each in forms}) == len(LANGUAGES)
    assert forms[0].body == (await fetch(stage.port, "/catalog.json")).body
    assert (await fetch(stage.port, "/static/de/page.js")).status == 200
    for path in ("/static/tlh/page.js", "/static/de/de/page.js", "/static//page.js"):
        assert (await fetch(stage.port, path)).status == 404


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nobody_is_named_as_a_reader_of_any_language_sees_a_computer(stage, language):
    with speaking(language_for(language)):
        names = [shown_name(each) for each in ("Computer (best)", "Bo (watching)")]
    ada, guest = await stage.create(), await stage.connect()
    for name in names:
        assert await guest.attempt("join", room=ada.room, name=name) == "bad_name"

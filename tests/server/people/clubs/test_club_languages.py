"""Clubs, challenges and kept results in another language, and what stays in English."""

import base64
import html
import io
import re

import openpyxl
import pytest

from mastermind_server.storage.records import DAY
from mastermind_shared.language import speaking
from mastermind_shared.matches.league.people import name_in_table
from tests.support.clubs import A_CARD, GAME, PUZZLE, Class, upload
from tests.support.kept import Reader, open_class, play_round
from tests.support.made_up import english_in

LESSON = {"type": "lesson", "lesson": 2}
NAMES = ("Ada", "Bo", "Cy", "Ms", "Ito", "Owls")
NOT_FOR_READING = {
    *("type", "command", "path", "then", "key", "club", "challenge", "edition", "link", "qr"),
    *("tone", "color", "part", "blank", "rules", "outcome", "column"),
}


@pytest.fixture
async def club(stage, made_up):
    """With a match of each kind, and untitled homework that is overdue."""
    club = await Class.of(stage, "Ada", "Bo", "Cy", title="Owls")
    await club.lesson("Ada", "Bo")
    await club.lesson("Ada", "Bo", teams=2)
    await club.ask("set_team", member=2, team=1)
    club.homework = await club.set_homework(LESSON, PUZZLE, GAME, days=0, language="xx")
    await club.do(club.homework, "Ada", "4 0", "/hint", "1 1", "", "/skip")
    await club.do(club.homework, "Ada", "RRRR", task=2)
    await club.do(club.homework, "Ada", "RRYY", "RRYY", "PBGW", task=3)
    await stage.restart(downtime=2 * DAY)
    return club


def texts(reply):
    if isinstance(reply, dict):
        unread = NOT_FOR_READING - ({"outcome"} if "summary" in reply else set())
        return texts([value for key, value in reply.items() if key not in unread])
    if isinstance(reply, list):
        return [text for each in reply for text in texts(each)]
    return [reply] if isinstance(reply, str) else []


def english_of(*replies):
    read = re.sub(r"\S*/watch\S*|--club \w+", "", " ".join(texts(list(replies))))
    return set(english_in(A_CARD.sub("", read), NAMES))


def text_of(page):
    return html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", page))


async def test_no_page_of_a_club_has_english(club):
    await club.open_room(teams=2)
    for by in (None, "Ada", "Bo"):
        pages, waiting = {}, {""}
        while waiting:
            path = waiting.pop()
            pages[path] = await club.ask("show_club", by, page=path, language="xx")
            waiting |= set(re.findall(rf"'/club/{club.id}/(?!play/)(.*?)'", repr(pages[path])))
            waiting -= set(pages)
        assert len(pages) > 2 and not english_of(*pages.values())


async def test_nothing_that_a_leader_prints_or_uploads_has_english(club):
    for sheet in (
        await club.ask("print_cards", language="xx"),
        await club.ask("print_homework", homework=club.homework, language="xx"),
    ):
        assert '<html lang="xx">' in sheet["file"]["text"]
        assert not english_of(text_of(sheet["file"]["text"]))
    leader = await club.phone()
    await upload(leader, "5B\nAda;Ito\nBo;Ito\n;;7\nAda;Ito\n")
    assert not english_of(await leader.ask("read_roster", club=club.id, language="xx"))
    assert not english_of(await club.ask("lend_card", member=2, language="xx"))


async def test_kept_results_statistics_and_challenges_have_no_english(stage, club):
    ada = await club.phone("Ada")
    kept = await ada.ask("list_kept", language="xx")
    replies = [kept, await ada.ask("show_stats", today=str(club.today))]
    replies += [await ada.ask("open_kept", key=line["key"]) for line in kept["games"]]
    replies.append(made := await ada.ask("make_challenge", name="Ada", tasks=[GAME, PUZZLE]))
    bo = await club.phone("Bo")
    joining = {"challenge": made["challenge"], "name": "Bo", "language": "xx"}
    replies += [await bo.ask("join_challenge", **joining), await bo.ask("list_challenges")]
    assert kept["games"] and not english_of(*replies)


async def test_a_league_has_no_english_and_its_page_names_its_language(stage, made_up):
    owner, *breakers = await open_class(stage, "Bo", "<b>Cy")
    await play_round(owner, *breakers)
    reader = Reader(stage, owner.seated["card"])
    shown = [await reader.ask(each, language="xx") for each in ("list_kept", "show_league")]
    page = (await reader.ask("show_league", format="html", language="xx"))["text"]
    assert '<html lang="xx">' in page and "&lt;b&gt;Cy" in page
    assert not english_of(*shown, text_of(page))
    sheets = [await reader.ask("show_league", format="csv", language=each) for each in ("en", "xx")]
    assert sheets[0]["text"] == sheets[1]["text"]
    with speaking(made_up):
        assert not english_in(name_in_table("Removed player 2 (3)"))


async def test_the_downloads_are_the_same_in_every_language(club):
    async def downloads(language):
        sheet = await club.ask("export_club", format="csv", language=language)
        file = await club.ask("export_club", format="xlsx", language=language)
        book = openpyxl.load_workbook(io.BytesIO(base64.b64decode(file["text"])))
        return sheet["text"], {page.title: list(page.values) for page in book}

    sheet, cells = await downloads("xx")
    assert (sheet, cells) == await downloads("en")
    assert "Overdue, 0 of 3 done" in sheet and "Needs Lesson 2" in sheet


async def test_untitled_homework_is_named_in_each_reader_s_language(club):
    async def title(language):
        page = await club.ask("show_club", page=f"homework/{club.homework}", language=language)
        return page["title"]

    change = {"homework": club.homework, "due": str(club.today), "language": "xx"}
    await club.ask("change_homework", title=await title("xx"), **change)
    assert await title("en") == "1 lesson, 1 puzzle and 1 game" != await title("xx")
    await club.ask("change_homework", title="Week 2", **change)
    assert await title("en") == "Week 2" == await title("xx")

"""Making a club, and its members, leaders and cards."""

import base64
import json

from mastermind_server import limits
from mastermind_server.people.cards import Cards
from mastermind_server.people.clubs.recovery import clubs_in, new_leader_card
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.clubs import A_CARD, Class, section, upload
from tests.support.kept import Reader
from tests.support.playing import Phone


def everything_stored(stage):
    return repr(stage.records._reader.db.execute("SELECT * FROM records").fetchall())


async def names(club):
    return list(await club.grid("progress", "The term's table"))


async def invited(club, name="Mr Oke"):
    link = (await club.ask("invite_leader", name=name))["link"]
    return link.partition("#key=")[2]


async def test_a_roster_is_shown_before_anyone_is_made(stage):
    leader = await Phone.of(stage)
    await upload(leader, "Class list\nSurname;First name\nLee;Sam\nByron;Ada\nLee;Sam\n")
    shown = await leader.ask("read_roster")
    assert shown["names"] == ["Sam Lee", "Ada Byron", "Sam Lee (2)"]
    assert (await leader.ask("list_clubs"))["clubs"] == []
    made = await leader.ask("make_club", name="5B", leader="Ms Ito")
    assert [each["name"] for each in made["members"]] == ["Sam Lee", "Ada Byron", "Sam Lee"]
    assert made["card"] == leader.card
    second_sam = await Reader(stage, made["members"][2]["card"]).ask("show_card")
    assert second_sam["member"] == {"name": "Sam Lee (2)", "club": "5B"}


async def test_nobody_is_made_while_the_column_is_in_doubt(stage):
    leader = await Phone.of(stage)
    await upload(leader, "Ada Byron;Eve Byron\nBo Chen;Fay Chen\nCy Diaz;Gil Diaz\n")
    assert (await leader.ask("read_roster"))["is_in_doubt"]
    assert await leader.refusal("make_club", name="5B", leader="Ms Ito") == "roster_in_doubt"
    made = await leader.ask("make_club", name="5B", leader="Ms Ito", column="B")
    assert made["members"][0]["name"] == "Eve Byron"


async def test_a_command_that_comes_twice_makes_one_club_with_the_same_cards(stage):
    leader = await Phone.of(stage)
    await upload(leader, "Ada Byron\nBo Chen")
    made = [await leader.ask("make_club", name="5B", leader="Ms Ito", key="k") for _ in range(2)]
    assert made[0] == made[1] and len((await leader.ask("list_clubs"))["clubs"]) == 1


async def test_part_of_a_file_never_passes_for_all_of_it(stage):
    leader = await Phone.of(stage)
    await upload(leader, "Ada Byron\n")
    piece = base64.b64encode(b"Bo Chen\n").decode()
    assert await leader.wire.attempt("upload", data=piece, offset=99) == "bad_upload"
    assert await leader.refusal("make_club", name="5B", leader="Ms Ito") == "bad_input"
    await upload(leader, b"x" * 256_000)
    assert await leader.wire.attempt("upload", data=piece, offset=256_000) == "too_long"


async def test_a_club_has_up_to_two_hundred_members(stage):
    club = await Class.of(stage, *["Sam Lee"] * 200)
    assert len(set(club.cards.values())) == 200
    leader = await club.phone()
    await upload(leader, "Ada Byron")
    assert await leader.refusal("add_members", club=club.id) == "club_full"


async def test_a_newer_roster_adds_only_the_new_names(club):
    await club.add("ada byron", "Bo Chen", "Di Eze", "Bo Chen")
    assert await names(club) == ["Ada Byron", "Bo Chen", "Cy Diaz", "Di Eze", "Bo Chen (2)"]
    await club.add("Bo Chen (2)", "Bo Chen")
    await club.ask("rename_member", member=2, name="Addie")
    await club.add("Ada Byron")
    assert len(await names(club)) == 5
    await club.add("Cy Diaz", namesakes=True)
    assert (await names(club))[-1] == "Cy Diaz (2)"


async def test_cards_are_printed_again_though_none_is_stored(stage, club):
    sheet = await club.ask("print_cards")
    assert A_CARD.findall(sheet["body"]) == list(club.cards.values())
    stored = everything_stored(stage)
    assert "Ada Byron" in stored
    assert not any(card in stored for card in (club.card, *club.cards.values()))


async def test_names_stay_text_on_paper(stage):
    club = await Class.of(stage, "<img src=x>", "Bo Chen", title="<b>5B</b>")
    homework = await club.set_homework(title="<i>Sums</i>")
    for sheet in (
        await club.ask("print_cards"),
        await club.ask("print_homework", homework=homework),
    ):
        assert "&lt;b&gt;5B" in sheet["body"]
        assert not any(tag in sheet["file"]["text"] for tag in ("<img", "<b>5B", "<i>"))


async def test_a_replaced_card_stops_and_the_record_stays(stage, club):
    await club.lesson("Ada Byron", "Bo Chen")
    lost = club.cards["Ada Byron"]
    lent = (await club.ask("lend_card", member=2))["card"]
    before = await club.page("progress", by="Ada Byron")
    await club.replace_card("Ada Byron")
    for card in (lost, lent):
        assert await Reader(stage, card).refusal("show_card") == "bad_card"
    assert await club.page("progress", by="Ada Byron") == before
    assert len(await Reader(stage, club.cards["Ada Byron"]).games()) == 1


async def test_a_lent_card_is_that_member_for_four_hours(stage, club):
    lent = Reader(stage, (await club.ask("lend_card", member=3))["card"])
    await stage.wait(4 * 3600 - 1)
    assert (await lent.ask("show_card"))["member"]["name"] == "Bo Chen"
    await stage.wait(2)
    assert await lent.refusal("show_card") == "bad_card"
    assert await club.refusal("show_club", by="Bo Chen") is None


async def test_an_invitation_makes_one_leader_who_cannot_see_the_others_cards(stage, club):
    key = await invited(club)
    oke, other = await Phone.of(stage), await Phone.of(stage)
    assert await club.refusal("accept_invitation", by="Bo Chen", key=key) == "not_leader"
    assert await oke.refusal("accept_invitation", club=club.id, key="") == "bad_invitation"
    await oke.ask("accept_invitation", club=club.id, key=key)
    assert await other.refusal("accept_invitation", club=club.id, key=key) == "bad_invitation"
    assert await oke.refusal("print_cards", club=club.id) == "not_your_cards"
    assert A_CARD.search((await oke.ask("replace_card", club=club.id, member=2))["body"])
    assert len(A_CARD.findall((await club.ask("print_cards"))["body"])) == 2
    await oke.ask("remove_member", club="class 5b", member=1)
    assert await club.refusal("show_club") == "not_member"
    assert await oke.refusal("remove_member", club=club.id, member=6) == "last_leader"


async def test_a_removed_leader_cannot_come_back_by_their_own_invitation(stage, club):
    oke = await Phone.of(stage)
    await oke.ask("accept_invitation", club=club.id, key=await invited(club))
    link = (await oke.ask("invite_leader", club=club.id, name="Me again"))["link"]
    taken_back = await invited(club, "Ms Day")
    await club.ask("remove_member", member=6)
    await club.ask("remove_member", member=8)
    for key in (link.partition("#key=")[2], taken_back):
        assert await oke.refusal("accept_invitation", club=club.id, key=key) == "bad_invitation"


async def test_a_card_that_has_lapsed_works_once_it_is_printed_again(stage, club):
    ada = Reader(stage, club.cards["Ada Byron"])
    await stage.records.forget(f"card-{stage.cards.holder(ada.card).card_hash}")
    assert await ada.refusal("show_card") == "bad_card"
    await club.ask("print_cards")
    assert (await ada.ask("show_card"))["member"]["name"] == "Ada Byron"


async def test_an_invitation_alone_does_not_let_the_last_leader_leave(club):
    await invited(club)
    assert await club.refusal("remove_member", member=1) == "last_leader"


async def test_a_member_s_card_cannot_lead(club):
    bo = await club.phone("Bo Chen")
    await upload(bo, "Di Eze")
    assert await bo.refusal("make_club", name="Mine", leader="Bo") == "not_leader"


async def test_a_leader_has_a_limit_of_clubs(club, monkeypatch):
    monkeypatch.setattr(limits, "CLUBS_LED", 1)
    leader = await club.phone()
    await upload(leader, "Di Eze")
    assert await leader.refusal("make_club", name="6C", leader="Ms Ito") == "too_many_clubs"


async def test_a_server_s_password_is_asked_of_whoever_makes_a_club(make_stage):
    stage = await make_stage(False, records=SqliteRecords(), password="owl")
    leader = await Phone.of(stage)
    await upload(leader, "Di Eze")
    fields = {"name": "5B", "leader": "Ms Ito"}
    assert await leader.refusal("make_club", **fields) == "server_password_required"
    assert await leader.refusal("make_club", **fields, server_password="owl") is None


async def test_deleting_a_club_leaves_no_name_and_closes_its_rooms(stage, club):
    await club.do(await club.set_homework(), "Ada Byron", "PBGW")
    await club.lesson("Ada Byron", "Bo Chen")
    room = await club.open_room()
    assert await Reader(stage, club.card).refusal("delete_all") == "leads_a_club"
    await club.ask("delete_club")
    assert not stage.lobby.has_room(room.room)
    assert await club.refusal("show_club") == "unknown_club"
    kinds = stage.records._reader.db.execute("SELECT DISTINCT kind FROM records").fetchall()
    assert sorted(kinds) == [("card",), ("game",)] and "Byron" not in everything_stored(stage)
    ada = Reader(stage, club.cards["Ada Byron"])
    assert (await ada.ask("show_card"))["member"] is None and len(await ada.games()) == 2


async def test_the_operator_gives_a_leader_a_new_card_while_the_server_runs(make_stage, tmp_path):
    path = tmp_path / "people.db"
    assert await clubs_in(path) == [] and not path.exists()
    records = SqliteRecords(path)
    stage = await make_stage(False, records=records, cards=Cards(records.card_key))
    club = await Class.of(stage, "Ada Byron", "Bo Chen")
    assert [each.id for each in await clubs_in(path)] == [club.id]
    key = await invited(club)
    new = await new_leader_card(path, "class 5b", None)
    assert await club.refusal("accept_invitation", key=key) == "bad_invitation"
    assert await club.refusal("show_club") == "not_member"
    club.card = new.card
    assert section(await club.page("members"), "2 members")
    assert await club.refusal("print_cards") == "not_your_cards"
    cards = A_CARD.findall((await club.ask("replace_card", member=0))["body"])
    assert A_CARD.findall((await club.ask("print_cards"))["body"]) == cards and len(cards) == 2
    assert await club.refusal("show_club", by="Bo Chen") == "bad_card"
    assert "Class 5B" in json.dumps(await (await club.phone()).ask("list_clubs"))

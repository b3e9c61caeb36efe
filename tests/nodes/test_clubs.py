"""A club on Valkey, with its people dealt to three nodes."""

from tests.server.people.clubs import test_homework
from tests.support.clubs import Class, at_the_door
from tests.support.kept import play_round
from tests.support.rooms import eventually


async def class_on(nodes):
    return await Class.of(nodes, "Ada Byron", "Bo Chen", "Cy Diaz")


async def open_everywhere(nodes, club):
    room = await club.open_room()
    await eventually(lambda: all(each.lobby.has_room(room.room) for each in nodes.members))
    return room


async def test_homework_is_set_done_and_deleted_at_any_node(nodes):
    club = await class_on(nodes)
    await test_homework.test_members_see_what_is_due_until_they_have_done_it(nodes, club)
    homework = await club.set_homework()
    await club.do(homework, "Bo Chen", "RRYY")
    await club.ask("delete_homework", homework=homework)
    assert await club.refusal("open_homework", "Bo Chen", homework=homework) == "unknown_page"


async def test_every_node_keeps_strangers_and_old_cards_out(nodes):
    club = await class_on(nodes)
    room = await open_everywhere(nodes, club)
    ada = await club.enter(room, "Ada Byron")
    await club.replace_card("Ada Byron")
    await club.ask("remove_member", member=3)
    for _ in range(3):
        assert await at_the_door(nodes, room, name="Eve") == "not_member"
        assert await at_the_door(nodes, room, card=club.cards["Bo Chen"]) == "not_member"
        assert await at_the_door(nodes, room, card=ada.card) == "bad_card"
    assert (await club.enter(room, "Ada Byron")).seated["seat"] == ada.seated["seat"]


async def test_a_lesson_reaches_the_club_s_table(nodes):
    club = await class_on(nodes)
    room = await open_everywhere(nodes, club)
    await play_round(room, await club.enter(room, "Bo Chen"), await club.enter(room, "Cy Diaz"))
    assert list(await club.grid("progress", "The term's table")) == [
        "Bo Chen",
        "Cy Diaz",
        "Ada Byron",
    ]

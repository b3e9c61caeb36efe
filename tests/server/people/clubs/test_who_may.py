"""Every command and page of a club, for everyone who is not its leader."""

import json
from typing import get_args

import pytest

from mastermind_shared.protocol.club_commands import ClubCommand, LeaderCommand
from tests.support.clubs import GAME, Class, at_the_door, upload
from tests.support.playing import Phone

OUTSIDERS = ("stranger", "removed member", "removed leader", "other leader", "other member")
SECRETS = ("Class 5B", "Byron", "Chen", "Diaz", "Ms Ito", "PBGW")


def tags(union):
    return {kind.__struct_config__.tag for kind in get_args(union)}


def stored(stage):
    query = "SELECT person, kind, key, body FROM records WHERE kind NOT IN ('game', 'match')"
    return stage.records._reader.db.execute(query).fetchall()


async def card_of(stage, club, who):
    if who == "member":
        return club.cards["Ada Byron"]
    if who == "removed member":
        await club.ask("remove_member", member=3)
        return club.cards["Bo Chen"]
    if who.startswith("other"):
        other = await Class.of(stage, "Eve Fox", "Gil Ho", title="Class 6C")
        return other.card if who == "other leader" else other.cards["Eve Fox"]
    phone = await Phone.of(stage)
    if who == "removed leader":
        link = (await club.ask("invite_leader", name="Mr Oke"))["link"]
        await phone.ask("accept_invitation", club=club.id, key=link.partition("#key=")[2])
        await club.ask("remove_member", member=6)
    return phone.card


@pytest.mark.parametrize("who", ["member", *OUTSIDERS])
async def test_each_gets_only_what_is_theirs(stage, club, who):
    await club.lesson("Ada Byron", "Bo Chen", "Cy Diaz")
    homework = await club.set_homework()
    await club.do(homework, "Cy Diaz", "PBGW")
    room = await club.open_room(teams=2)
    match = (await club.page("matches"))["sections"][0]["links"][0]["path"].rpartition("/")[2]
    phone = await Phone.of(stage, await card_of(stage, club, who))
    await upload(phone, "Mallory Knox")
    before = stored(stage)
    refused = "not_leader" if who == "member" else "not_member"

    fields = {"club": club.id, "member": 4, "name": "X", "team": 1, "room": room.room}
    fields |= {"homework": homework, "due": str(club.today), "tasks": [GAME]}
    fields |= {"key": match, "format": "csv"}
    for type in {*tags(LeaderCommand), "read_roster", "list_performances", "create"}:
        assert await phone.refusal(type, **fields) == refused, type
    for page in (
        *("members", "members/2", "members/4", "matches", f"matches/{match}", f"matches/{match}/1"),
        *(f"rooms/{room.room}", f"homework/{homework}/2", f"homework/{homework}/4", "nonsense"),
    ):
        assert await phone.refusal("show_club", club=club.id, page=page) == refused, page
    assert await phone.refusal("accept_invitation", club=club.id, key="") is not None
    listed = (await phone.ask("list_clubs"))["clubs"]
    assert (club.id in json.dumps(listed)) == (who == "member")

    allowed = None if who == "member" else "not_member"
    for page in ("", "progress", "homework", f"homework/{homework}"):
        assert await phone.refusal("show_club", club=club.id, page=page) == allowed, page
    assert await phone.refusal("open_homework", club=club.id, homework=homework) == allowed
    for role in ("spectator", "breaker"):
        assert await at_the_door(stage, room, name="Ada", role=role, card=phone.card) == allowed
    await phone.ask("hello", room=room.room)
    await phone.ask("show_card")
    await phone.ask("list_kept")

    heard = json.dumps(phone.wire.messages)
    hidden = ("Diaz", "PBGW") if who == "member" else SECRETS
    assert not [each for each in hidden if each in heard]
    assert stored(stage) == before and stage.lobby.has_room(room.room)


def test_no_command_is_left_out_above():
    others = {"read_roster", "list_clubs", "show_club", "open_homework", "accept_invitation"}
    assert tags(ClubCommand) == {*tags(LeaderCommand), *others, "make_club"}


async def test_another_club_s_leader_cannot_reach_in_through_their_own_club(stage, club):
    await club.lesson("Ada Byron", "Bo Chen")
    homework, room = await club.set_homework(), await club.open_room(teams=2)
    other = await Class.of(stage, "Eve Fox", "Gil Ho", title="Class 6C")
    assert await other.refusal("print_homework", homework=homework) == "unknown_page"
    assert await other.refusal("show_club", page=f"rooms/{room.room}") == "unknown_page"
    assert await other.refusal("keep_teams", room=room.room) == "no_teams"
    await other.ask("close_club_room", room=room.room)
    assert stage.lobby.has_room(room.room)
    by_name = await (await other.phone()).refusal("show_club", club="Class 5B")
    assert by_name == "unknown_club"

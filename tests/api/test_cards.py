"""Cards, and what a leader does, from a program."""

import pytest

from mastermind import MastermindError, Refusal, connect, create_room


async def test_a_card_is_given_out_and_gets_its_seat_back_but_is_not_saved(make_stage, home):
    stage = await make_stage()
    async with create_room(str(stage.address), "Ada") as ada:
        room = f"{stage.address}/{ada.room}"
        async with connect(room, "Bo") as bo, connect(room, "Cy", card=bo.card.lower()) as again:
            assert (again.seat, again.card) == (bo.seat, bo.card)
            assert bo.card != ada.card
        async with connect(room, "Ada", role="spectator", card=ada.card) as watcher:
            assert (watcher.seat, watcher.card) == (None, ada.card)
    async with create_room(str(stage.address), "Ada", card=ada.card) as next_week:
        assert next_week.card == ada.card
    assert not home.exists()


@pytest.mark.parametrize("card", ["", "2222-2222-2222-2223", 7])
async def test_a_bad_card_is_refused_before_anything_is_sent(card):
    with pytest.raises(MastermindError, match="card"):
        async with connect("127.0.0.1:1/KQTZ", "Bo", card=card):
            pass


async def test_a_leaders_commands_are_sent_like_any_other(make_stage):
    stage = await make_stage()
    async with create_room(str(stage.address), "Ada", role="spectator") as ada:
        room = f"{stage.address}/{ada.room}"
        async with connect(room, "Bo") as bo, connect(room, "Cy") as cy:
            await ada.send("rename", name="Bo", to="Bob")
            await ada.send("start")
            await bo.next_turn()
            await bo.guess("RRYY")
            await ada.send("peek", seat=bo.seat)
            with pytest.raises(Refusal):
                await cy.send("peek", seat=bo.seat)
            await ada.send("end_round")
            await ada.send("hand_over", seat=bo.seat)
            await bo.send("set_role", role="maker", seat=cy.seat)

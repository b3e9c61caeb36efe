import asyncio
from types import SimpleNamespace

from mastermind_client.terminal.flows.room import bot_play
from mastermind_shared.protocol.commands import Join


async def test_a_bot_that_owns_the_room_starts_rounds_and_hurries_the_idle(stage):
    pace = bot_play.Pace(before_move=0.01, before_starting=0.01, before_hurrying=0.01)

    async def bot(game, history):
        return "RWGG"

    ada = await stage.create()
    session = await stage.session(Join(ada.room, "Bot"))
    idler = await stage.join(ada, "Cy")
    playing = asyncio.create_task(
        bot_play.play_as_bot(SimpleNamespace(notify=print), session, bot, pace)
    )
    await ada.do("leave")
    assert (await idler.next("countdown_started"))["seat"] == 3
    playing.cancel()
    await asyncio.wait([playing])


async def test_each_missed_turn_lowers_the_limit_that_a_bot_is_given(stage):
    calls = []

    async def bot(game, history):
        calls.append((game.rules.guesses, len(history)))
        return "RWGG" if history else "RRRR"

    ada = await stage.create(clock=30)
    session = await stage.session(Join(ada.room, "Bot"))
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    for _ in range(2):
        stage.clock.advance(31)
        await ada.next("guess_missed")
    await session.until(lambda: session.table.live and session.table.live.board_of(2).turn == 3)

    pace = bot_play.Pace(before_move=0)
    playing = asyncio.create_task(
        bot_play.play_as_bot(SimpleNamespace(notify=print), session, bot, pace)
    )
    await ada.next("round_ended")
    playing.cancel()
    await asyncio.wait([playing])
    assert calls == [(8, 0), (8, 1)]

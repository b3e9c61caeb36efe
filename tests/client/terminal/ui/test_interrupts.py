import asyncio

import pytest

from mastermind_client.terminal.ui.interrupts import Interrupted, Interrupts, Quit, interruptible


async def test_ctrl_c_reaches_the_innermost_block_and_a_second_one_ends_the_flow():
    interrupts, caught = Interrupts(), []

    async def wait_for_ctrl_c():
        interrupts.interrupt()
        await asyncio.Event().wait()

    async def flow():
        try:
            with interruptible():
                await wait_for_ctrl_c()
        except Interrupted:
            caught.append("first")
        await wait_for_ctrl_c()

    with pytest.raises(Interrupted):
        await asyncio.create_task(interrupts.run(flow()))
    assert caught == ["first"]


async def test_a_stop_passes_every_block_without_a_question():
    interrupts, endings = Interrupts(), []

    async def flow():
        try:
            with interruptible():
                interrupts.stop()
                await asyncio.Event().wait()
        except BaseException as ending:
            endings.append(type(ending))
            raise

    await asyncio.create_task(interrupts.run(flow()))
    assert endings == [asyncio.CancelledError]


@pytest.mark.parametrize("quits", [False, True])
async def test_a_flow_may_end_before_a_stop_reaches_it(quits):
    interrupts = Interrupts()

    async def flow():
        interrupts.stop()  # As when it prints to a closed pipe.
        if quits:
            raise Quit

    task = asyncio.create_task(interrupts.run(flow()))
    await asyncio.wait([task])
    assert task.result() is None

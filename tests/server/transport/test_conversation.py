"""How fast one client may send."""

from mastermind_server import limits


async def test_commands_come_in_bursts_of_100_and_then_50_a_second(make_stage):
    stage = await make_stage(limits=limits.Limits())
    wire = await stage.connect()
    for allowed in (100, 50):
        answers = [await wire.attempt("list") for _ in range(allowed + 1)]
        assert answers == [None] * allowed + ["rate_limited"]
        await stage.wait(1)

import asyncio
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.protocol.codec import COMMAND_TYPES
from mastermind_shared.protocol.fields import Settings
from tests.support.frames import garbage, values
from tests.support.rooms import Stage

FIELDS = ["name", "role", "rules", "settings", "room", "token", "after", "round", "turn", "code"]
FIELDS += ["seat", "text", "level", "team", "extra", *Settings.__struct_fields__]
USUAL = {"name": "Eve", "round": 1, "turn": 1, "code": "RRYY", "seat": 2, "text": "hi"}
USUAL |= {"team": "red", "extra": "no_clock"}
frames = garbage | st.builds(
    lambda kind, fields: json.dumps({**USUAL, "type": kind, **fields}).encode(),
    st.sampled_from(sorted(COMMAND_TYPES)),
    st.dictionaries(st.sampled_from(FIELDS), values, max_size=2),
).filter(lambda frame: len(frame) <= 4096)


@settings(max_examples=150)
@given(st.lists(frames, min_size=3, max_size=12))
def test_no_frame_crashes_the_gateway_or_disturbs_another_room(frames):
    async def scenario():
        async with Stage(sockets=True).running() as stage:
            _, bo = await stage.race("Bo")
            attackers = [await stage.connect_bare() for _ in range(3)]
            await attackers[1].do("create", name="Ada", role="maker", teams=2)
            await attackers[2].do("create", name="Ada", role="breaker")
            await attackers[-1].do("start")
            for attacker in attackers:
                for frame in frames:
                    await attacker.link.send(frame)
                await attacker.send("list", id=12345)
                while (await attacker.next("done")).get("id") != 12345:
                    pass
            await bo.guess(1, "RWGG")
            assert len(await bo.events()) == 7
            await stage.restart()

    asyncio.run(scenario())

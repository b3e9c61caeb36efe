"""An engine's keys, as nodes of the first format wrote them. The sample never changes."""

import json
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "promises" / "engine-1.json"


async def test_a_round_that_was_left_in_the_first_format_is_played_on(engine, make_nodes):
    sample = json.loads(SAMPLE.read_text())
    for command in sample["commands"]:
        engine.do(*[word.encode("latin-1") for word in command])  # A character for each byte.
    nodes = await make_nodes(2)
    assert [listing.owner for listing in nodes.lobby.listings()] == ["Ada"]
    bo = await nodes.connect()
    await bo.do("join", room=sample["room"], token=sample["token"])
    await bo.guess(2, "RWGG")
    guesses = await bo.events("guess_scored")
    assert [(guess["code"], guess["exact"]) for guess in guesses] == [("RRYY", 1), ("RWGG", 4)]
    await nodes.wait(1)
    presence = await bo.next("presence")
    assert (sorted(presence["away"]), presence.get("spectators", 0)) == ([1, 3], 0)

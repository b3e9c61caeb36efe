"""The limits on names and on a log's length."""

import pytest

from mastermind_shared.room import capacity


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("x" * 24, None), ("長" * 12, None)]
    + [(name, "bad_name") for name in ("x" * 25, "長" * 13, " ", "a\nb", "\x1b[2J", "a\u202eb")],
)
async def test_a_name_is_up_to_24_plain_cells(stage, name, refusal):
    assert await (await stage.connect()).attempt("create", name=name) == refusal


async def test_a_full_log_lets_the_round_finish_and_starts_no_other(stage, monkeypatch):
    ada, bo = await stage.race("Bo")
    monkeypatch.setattr(capacity, "EVENTS", 5)
    assert await ada.attempt("chat", text="hi") == "log_full"
    await bo.guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]
    assert await ada.attempt("start") == "log_full"

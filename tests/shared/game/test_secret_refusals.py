"""A maker's screen may be in plain sight, so no refusal gives any of a secret away."""

import pytest

from mastermind import InvalidCode, Rules
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.typed_lines import NotOnOffer, intent_of
from mastermind_shared.errors import Refusal
from tests.support.tables import RuledRoom

DIFFERENT = Rules(repeats=False)


@pytest.mark.parametrize(
    ("one", "another", "cause"),
    [
        ("RWG", "yb", "too short"),
        ("RWGBY", "purple red green blue white yellow", "too long"),
        ("RWGG", "BBYP", "repeats a color"),
        ("RWGX", "red pink blue green", "not a color"),
        (["R", "W", "G", "G"], [1, None], "cannot be the code"),
    ],
)
def test_secrets_with_the_same_mistake_get_the_same_refusal(one, another, cause):
    refusals = set()
    for secret in (one, another):
        with pytest.raises(InvalidCode, match=cause) as refusal:
            DIFFERENT.parse_secret(secret)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_the_server_does_not_quote_a_secret():
    game = RuledRoom("Bo").do(1, "start")
    with pytest.raises(Refusal, match="too long") as refusal:
        game.do(1, "set_code", round=1, code="RWGGB")
    assert "RWGG" not in str(refusal.value)


@pytest.mark.parametrize("line", ["/rwg", "help rwg"])
def test_a_secret_that_is_taken_for_a_command_stays_hidden(line):
    prompt = Prompt(read=DIFFERENT.parse_secret, code_rules=DIFFERENT, hidden=True)
    with pytest.raises(NotOnOffer, match=r'"\*\*\*"') as refusal:
        intent_of(line, prompt)
    assert "rwg" not in str(refusal.value)

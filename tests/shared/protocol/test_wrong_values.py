"""A value that does not fit is refused in plain words, wherever it comes from."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.api.messages import checked_command
from mastermind_client.saved.files import decode
from mastermind_shared.errors import ProtocolError, Refusal, StorageError
from mastermind_shared.protocol.codec import decode_command, decode_from_server
from mastermind_shared.protocol.fields import Settings
from mastermind_shared.protocol.wrong_values import what_is_wrong
from mastermind_shared.room.export import Export

EXPORT = Path(__file__).parents[2] / "promises" / "version-2" / "export.json"
DECODERS_WORDS = re.compile(r"`|\$\.|Expected|malformed|truncated")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": 300}, '"rounds" must be a whole number from 1 to 100, not 300'),
        ({"rounds": 2.5}, '"rounds" must be a whole number from 1 to 100, not 2.5'),
        ({"rounds": True}, '"rounds" must be a whole number from 1 to 100, not true'),
        ({"clock": "30"}, '"clock" must be a number from 1 to 3,600, not "30"'),
        ({"mode": "team"}, '"mode" must be "coop", "duel", "race" or "teams", not "team"'),
        ({"hints": None}, '"hints" must be true or false, not null'),
    ],
)
def test_a_setting_is_named_with_its_value_and_its_limits(fields, cause):
    assert what_is_wrong(json.dumps(fields), Settings) == cause


async def test_a_room_refuses_a_setting_in_those_words(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create()
    assert await ada.attempt("configure", rounds=300) == "bad_settings"
    assert ada.messages[-1]["message"] == (
        'Those settings cannot be used: "rounds" must be a whole number from 1 to 100, not 300.'
    )


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ('{"type":"create","name":3}', '"name" must be text, not 3'),
        ('{"type":"guess","round":1,"code":"RRRR"}', '"turn" is missing'),
        ('{"name":"Ada"}', '"type" is missing'),
        (
            '{"type":"configure","rules":{"pegs":"x"}}',
            '"rules.pegs" must be a whole number, not "x"',
        ),
        ('{"type":"configure","rules":4}', '"rules" must be text or a JSON object, not 4'),
        ('{"type":"join","room":"A","features":["a",2]}', '"features[1]" must be text, not 2'),
        ('{"type":"set_code","round":1,"code":1234}', '"code" must be text'),
        ('{"type":"count","on":"\\u001b[2J"}', '"on" must be true or false, not "\\x1b[2J"'),
        ('{"type":"configure","clock":NaN}', "it holds a value that cannot be read"),
        ("[]", "it must be a JSON object, not a list"),
        ('{"type":', "it is not valid JSON at line 1, column 9"),
        (b'{"type":"\xff"}', "it is not text in UTF-8"),
    ],
)
def test_a_command_that_cannot_be_read_says_why(frame, cause):
    with pytest.raises(Refusal) as refusal:
        decode_command(frame)
    assert refusal.value.code == "bad_message"
    assert str(refusal.value) == f"That message cannot be read: {cause}."


def test_a_program_is_told_before_anything_is_sent():
    with pytest.raises(Refusal, match=r'"seat" must be a whole number from 0 to [\d,]+, not -1'):
        checked_command({"type": "remove", "seat": -1})


def test_a_servers_message_that_cannot_be_read_says_why():
    with pytest.raises(ProtocolError, match=r'"id" must be a whole number.*, not "one"'):
        decode_from_server('{"type":"done","id":"one"}')


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"accuracy": 101}, '"results[0].accuracy" must be a whole number from 0 to 100, not 101'),
        ({"rows": [{"seat": 1}]}, '"results[0].rows[0].code" is missing'),
        ({"rules": {"pegs": 0}}, '"results[0]" is impossible: '),
    ],
)
def test_a_damaged_file_says_where(changes, cause):
    export = json.loads(EXPORT.read_bytes())
    export["results"][0] |= changes
    with pytest.raises(StorageError, match=re.escape(f"is damaged ({cause}")):
        decode(json.dumps(export), Export, EXPORT)


def places_in(value):
    """Each container in some JSON, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@pytest.mark.thorough
@settings(max_examples=1000)
@given(st.data(), st.sampled_from([None, True, -1, 10**40, 0.5, "?" * 5000, [[]], {"a": 1}]))
def test_no_damage_to_a_file_is_told_in_the_decoders_words(data, damage):
    export = json.loads(EXPORT.read_bytes())
    container, key = data.draw(st.sampled_from(list(places_in(export))))
    container[key] = damage
    try:
        decode(json.dumps(export), Export, Path("export.json"))
    except StorageError as error:
        assert not DECODERS_WORDS.search(str(error)) and len(str(error)) < 300
        assert "is from a newer release" in str(error) or 'is damaged ("' in str(error)

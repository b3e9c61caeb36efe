import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mastermind_client.terminal.keys.decoded_input import DecodedInput
from mastermind_client.terminal.keys.decoder import KeyDecoder
from mastermind_shared.text import printable
from tests.support.consoles import Keyboard

PAUSE = None


def keys_of(*pieces):
    """The keys of input that arrives piece by piece."""
    keyboard = Keyboard()
    decoded = DecodedInput(keyboard)
    presses = []
    for piece in [*pieces, PAUSE]:
        if piece is PAUSE:
            presses += decoded.flush_keys()
        else:
            keyboard.parser.feed(piece)
            presses += decoded.read_keys()
    return [press.key for press in presses]


WORKING = {
    "\x1bOq\x1bOr\x1bOp\x1bOy\x1bOl\x1bOM": [*"1209,", Keys.Enter],
    "\x1b[57400u\x1b[57408;129u\x1b[57414u": ["1", "9", Keys.Enter],
    "\x1b[13;2u\x1b[13;5u\x1b[27;2;13~": [Keys.Enter] * 3,
    "\x1b[114u\x1b[114;2u\x1b[47:63;2u\x1b[27;2;87~\x1b[32;2u": [*"rR?W "],
    "\x1b[99;5u\x1b[27;5;99~": [Keys.ControlC] * 2,
    "\x1b[127;2u\x1b[9u\x1b[27u": [Keys.Backspace, Keys.Tab, Keys.Escape],
    "\x1b[A\x1bOB\x1b[3~\x1b[[A": [Keys.Up, Keys.Down, Keys.Delete, Keys.F1],
    "\x1b[<0;3;4M\x1b[M #\udca0": [Keys.Vt100MouseEvent] * 2,
    "\x1b\x1b\x1b": [Keys.Escape] * 3,
    "\x1b\x03\x1b[1;\x03": [Keys.ControlC] * 2,
    "\ud83d\ude00": ["😀"],
}
IDLE = {
    "focus": "\x1b[I\x1b[O",
    "reports": "\x1b[12;40R\x1b[?62;4c\x1b[>0;276;0c\x1b[0n\x1b[8;24;80t\x1b[?2004;1$y\x1b[?1u",
    "reports with text": "\x1b]11;rgb:00/00/00\x07\x1bP>|tmux 3.3\x1b\\\x1b_Gi=1;OK\x1b\\",
    "alt": "\x1bb\x1b1\x1bé\x1b\x7f\x1b\r\x1b\ud83d\ude00",
    "alt and a sequence": "\x1b[1;3D\x1b\x1b[A\x1b[3;3~\x1b[98;3u\x1b[27;3;98~",
    "a release, and shift alone": "\x1b[114;1:3u\x1b[57441;2u",
    "unknown": "\x1b[99~\x1b[1;2;3;4z\x1bOZ\x1bO5P\x1b[3$\x1b[9999999u\x1b[55357u\x1b[49;5u",
    "broken mouse reports": "\x1b[0m\x1b[<1;2M\x1b[;;M\x1b[M~!!",
    "stray bytes and halves": "\udce9\udcff\ude00\ud83d",
}


@pytest.mark.parametrize(("text", "keys"), WORKING.items(), ids=range(len(WORKING)))
def test_a_key_works_in_whatever_form_it_is_sent(text, keys):
    assert keys_of(text) == keys
    assert keys_of(*text) == keys


@pytest.mark.parametrize("kind", IDLE)
def test_anything_else_does_nothing_and_spares_the_keys_around_it(kind):
    text = f"r{IDLE[kind]}w"
    assert keys_of(text) == ["r", "w"]
    assert keys_of(*text) == ["r", "w"]


@pytest.mark.parametrize("character", "[O]P_")
def test_alt_with_the_first_character_of_a_sequence_swallows_nothing(character):
    assert keys_of(f"\x1b{character}", PAUSE, "rw") == ["r", "w"]


def test_a_pause_ends_the_esc_key_but_not_a_sequence_or_an_emoji():
    assert keys_of("\x1b", PAUSE, "r") == [Keys.Escape, "r"]
    assert keys_of("\x1b[13;", PAUSE, "2u") == [Keys.Enter]
    assert keys_of("\ud83d", PAUSE, "\ude00") == ["😀"]


def test_a_sequence_whose_rest_never_comes_is_forgotten():
    now = 0
    decoder = KeyDecoder(clock=lambda: now)
    decoder.feed(KeyPress(character) for character in "\x1b[13;")
    now = 5
    assert [press.key for press in decoder.feed([KeyPress("r")])] == ["r"]


@given(st.lists(st.sampled_from([*"\x1b\x1b[[O]PM<;:0127u~$r\r\x07\ud83d\ude00\udce9", PAUSE])))
def test_any_input_gives_only_named_keys_and_printable_text(pieces):
    for key in keys_of(*pieces):
        assert isinstance(key, Keys) or printable(key) == key

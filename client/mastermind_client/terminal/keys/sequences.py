"""The escape sequences that terminals send: where one ends, and which key it stands for."""

import re
import sys

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

from mastermind_shared.text import printable

ESCAPE = "\x1b"

# Some terminals put a second escape before a sequence to say that Alt was held.
WHOLE_SEQUENCE = re.compile(
    r"""\x1b{1,2} (?:
        \[ M ...                                    # A mouse report in the oldest form.
      | \[ \[ [A-E]                                 # A function key of the Linux console.
      | \[ \d+ \$                                   # A shifted key of rxvt.
      | \[ (?! [M\[] ) [0-?]* [ -/]* [@-~]          # Most keys and reports.
      | O [\d;]* [ =@-~]                            # The keypad, and some cursor keys.
      | [\]P_] [^\x00-\x1f]* (?: \x07 | \x1b\\ )    # A report with text in it.
    )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
START_OF_SEQUENCE = re.compile(
    r"""\x1b{1,2} (?:
        \[ M .{0,2}
      | \[ \[
      | \[ [0-?]* [ -/]*
      | O [\d;]*
      | (?: \] \d | P [\d>!] | _ G ) [^\x00-\x1f]* \x1b?
      | [\]P_]
    )?""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)

# These three are compiled when they are first used, which is after the first screen.
# prompt-toolkit raises on a mouse report in any other form.
_MOUSE = r'(?s)\x1b\[(?:<?\d{1,5};\d{1,5};\d{1,5}[mM]|M[ !"#@ABC`a]..)'
_CSI_U = r"""(?x)
    \x1b\[ (?P<code>\d{1,7}) (?: :(?P<shifted>\d{1,7})? (?: :\d* )? )?
    (?: ;(?P<modifiers>\d{1,3})? (?: :[12] )? (?: ;[\d:]* )? )? u  # Pressed or repeated.
"""
_MODIFY_OTHER_KEYS = r"\x1b\[27;(?P<modifiers>\d{1,3});(?P<code>\d{1,7})~"

_SHIFT = 0b0000_0001
_CONTROL = 0b0000_0100
_ALT_AND_OTHERS = 0b0011_1010
_CAPS_LOCK = 0b0100_0000

_KEYPAD = "0123456789./*-+\r=,"
_APPLICATION_KEYPAD = {
    f"{ESCAPE}O{letter}": character
    for letter, character in zip("pqrstuvwxynojmkMXl", _KEYPAD, strict=True)
}
_CSI_U_KEYPAD = dict(enumerate(_KEYPAD, start=57399))
_CSI_U_FUNCTION_KEYS = range(0xE000, 0xF900)


def key_of_character(character: str) -> str | None:
    """The key behind one character, or None if it is nothing that can be typed."""
    key = ANSI_SEQUENCES.get(character)
    if isinstance(key, Keys):
        return key
    if printable(character):
        return character
    return None


def key_of_sequence(sequence: str) -> str | None:
    """The key behind a whole sequence. None for a report, an Alt combination or an unknown one."""
    if sequence in _APPLICATION_KEYPAD:
        return key_of_character(_APPLICATION_KEYPAD[sequence])
    if re.fullmatch(_MOUSE, sequence):
        return Keys.Vt100MouseEvent
    numbered = re.fullmatch(_CSI_U, sequence) or re.fullmatch(_MODIFY_OTHER_KEYS, sequence)
    if numbered:
        fields = {name: int(value) for name, value in numbered.groupdict().items() if value}
        return _numbered_key(**fields)
    key = ANSI_SEQUENCES.get(sequence)
    if isinstance(key, Keys):
        return key
    return None


def _numbered_key(code: int, modifiers: int = 1, shifted: int | None = None) -> str | None:
    """A key that is sent as its code point, with one more than the bits of its modifiers."""
    held = modifiers - 1
    if held & _ALT_AND_OTHERS:
        return None
    if shifted is not None and not held & _CONTROL:
        code = shifted
    if code in _CSI_U_KEYPAD:
        return key_of_character(_CSI_U_KEYPAD[code])
    if code in _CSI_U_FUNCTION_KEYS or code > sys.maxunicode:
        return None

    character = chr(code)
    if held & _CONTROL and character.isprintable():
        if character.isascii() and character.isalpha():
            return Keys(f"c-{character.lower()}")
        return None
    if held & (_SHIFT | _CAPS_LOCK):
        if character == "\t":
            return Keys.BackTab
        character = character.upper()[0]
    return key_of_character(character)

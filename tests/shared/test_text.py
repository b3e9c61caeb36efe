import subprocess
import sys

import pytest

from mastermind import Rules
from mastermind_shared.text import cells, clipped, decoded, graphemes, quoted, wrapped_lines

FAMILY = "👨\u200d👩\u200d👧"
ACCENTED = "e\u0301"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
def test_every_unicode_form_is_decoded(encoding):
    assert decoded("Café 日本".encode(encoding)) == "Café 日本"


@pytest.mark.parametrize("code_page", ["cp1250", "cp1251", "cp1252"])
def test_punctuation_from_a_windows_code_page_still_parts_words(code_page):
    data = "“red”–green\u00a0blue…yellow".encode(code_page)
    assert Rules().parse(decoded(data)) == "RGBY"


def test_quoted_input_is_escaped_and_cut_short():
    assert quoted(" é\x1b[2J\t\u202e! ") == r'"é\x1b[2J\t\u202e!"'
    assert quoted("abcdef", longest=5) == '"abcde..."'


@pytest.mark.parametrize(
    ("text", "width"),
    [("", 0), ("abc", 3), ("日本", 4), (ACCENTED, 1), (FAMILY, 2), ("a\u200db", 2)],
)
def test_text_is_measured_in_columns(text, width):
    assert cells(text) == width


@pytest.mark.parametrize(
    ("text", "width", "start"),
    [
        ("abc", 2, "ab"),
        ("abc", -1, ""),
        ("日本語", 3, "日"),
        ("日本語", -1, ""),
        ("日本語", 9, "日本語"),
        (ACCENTED + "x", 1, ACCENTED),
        (FAMILY + "x", 2, FAMILY),
    ],
)
def test_clipping_keeps_whole_characters_and_adds_no_padding(text, width, start):
    assert clipped(text, width) == start


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("", 5, [""]),
        ("try --show-pegs now", 12, ["try", "--show-pegs", "now"]),
        ("see ws://host/v1", 12, ["see", "ws://host/v1"]),
        ("abcdefghij", 4, ["abcd", "efgh", "ij"]),
        ("日本語日本", 5, ["日本", "語日", "本"]),
        ("ab", 0, ["a", "b"]),
    ],
)
def test_lines_break_at_spaces_or_inside_a_word_that_is_too_long(text, width, lines):
    assert wrapped_lines(text, width) == lines


def test_graphemes_are_what_a_reader_counts():
    assert graphemes(f"a{ACCENTED}{FAMILY}") == ["a", ACCENTED, FAMILY]


def test_measuring_ascii_does_not_load_wcwidth():
    script = (
        "import sys, mastermind; from mastermind_shared.text import cells, clipped; "
        "cells(clipped('Ann', 2)); print('wcwidth' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"

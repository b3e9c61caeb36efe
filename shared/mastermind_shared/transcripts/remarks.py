"""Telling a title or a closing remark from a row that was mistyped."""

import re

from mastermind_shared.game import palette
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import MARKS
from mastermind_shared.game.vocabulary import WIN_WORDS
from mastermind_shared.transcripts.lines import WrittenLine
from mastermind_shared.transcripts.printed import readable_languages
from mastermind_shared.transcripts.rows import (
    WrittenRow,
    is_nearly_a_guess,
    is_whole_clue,
    split_row,
    words_after_label,
)
from mastermind_shared.transcripts.spreadsheets import tidied

_CLOSING_WORDS = {
    *WIN_WORDS,
    *("wins", "winner", "lost", "lose", "unsolved", "failed", "resigned", "gave", "over", "done"),
    *("cracked", "broke", "got", "guessed", "found", "took", "finished", "congratulations"),
    *("total", "totals", "sum", "average", "guesses", "tries", "moves", "turns", "attempts"),
    *("secret", "solution", "answer", "code", "note", "notes", "source", "played", "again"),
    *("time", "date", "exported", "generated", "page", "checked", "rows"),
}
_SECRET_WORDS = {"secret", "solution", "answer", "code"}
_SUMMARY_WORDS = {"total", "totals", "sum", "average"}
_LEGEND_WORDS = {"colors", "colours", "digits", "letters", "symbols"}
_TITLE_WORDS = {"secret", "puzzle", "game", "room", "mastermind", "seed"}
_COMMENT = re.compile(r"\s*(#+\s|//)")
_NUMBERED = re.compile(r"\s*\d+\. ")
_INDENT_OF_COMMENTARY = "    "
_LINES_OF_A_REVIEW = (
    r"^\s*(Best|Good|Inaccuracy|Mistake|Blunder)\.( .*\.)?$",
    r"^\s*It (ignores the clue|revealed|left only)",
    r": (see guess|compare guesses) \d[\d, and]*\.$",
    r"^\s*(Its clue|The clue for \S+) (showed|left) ",
    r" could not be the code\. Here is how to tell:$",
    r"^\s+- [A-Z].*\.$",
    r"(^|\. )(So|Then) [^.]* (in|no|has|have|hold) [^.]*\.$",
    r"^\s*(Played|Better) \S+ +[\d,]+ groups?\b",
    r"^\s*(A guess sorts|The biggest group|There are more groups|The groups are) ",
    r'^\s*Type "retry \d',
    r"^[ ^]+Look at .*\.$",
    r"^To try a mistake again, ",
    r"^Accuracy( so far)?: \d",
    r"^To do better: ",
    r'^Type "details" ',
    r"Luck [+-]\d+\.\d\d\.$",
    r"^Par is \d",
    r"^The bars show ",
)
_PART_OF_A_REVIEW = re.compile("|".join(_LINES_OF_A_REVIEW))
_FEWEST_PEGS = 3
"""It takes this many letters or colors in a row to suggest a guess."""
_LONGEST_CLUE = 12
"""In words."""


def without_commentary(lines: list[WrittenLine], rules: Rules) -> list[WrittenLine]:
    """Of a printed review, only the rows, and any that were added by hand. Of others, all lines."""
    patterns = [printed.reviewed_row for printed in readable_languages()]
    if not any(pattern.match(line.text.rstrip()) for line in lines for pattern in patterns):
        return lines
    return [line for line in lines if _is_row_of_a_review(line.text, rules)]


def _is_row_of_a_review(text: str, rules: Rules) -> bool:
    if _NUMBERED.match(text):
        return True
    if text.startswith(_INDENT_OF_COMMENTARY):
        return False
    row = split_row(text, rules)
    if row is None:
        return _starts_with_guess(text, rules) or is_whole_clue(text, rules)
    return row.has_plain_label or is_whole_clue(row.clue, rules)


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def is_summary(text: str, rules: Rules) -> bool:
    """Whether it is a sum, a legend or a coach's verdict, whose numbers only look like a row's."""
    found = words(text)
    if found and found[0] in _SUMMARY_WORDS:
        return split_row(text, rules) is None
    if found and found[0] in _LEGEND_WORDS and sum(_is_one_peg(word) for word in found) > 2:
        return True
    return _PART_OF_A_REVIEW.search(text) is not None


def is_closing(text: str) -> bool:
    """Whether it says something about the game, as "Solved in 4 guesses" does."""
    return not _CLOSING_WORDS.isdisjoint(words(text))


def tells_the_secret(row: WrittenRow) -> bool:
    """Whether its code is the secret, as in "The code was 1234"."""
    return not _SECRET_WORDS.isdisjoint(row.label) and not words(row.clue)


def names_the_game(row: WrittenRow) -> bool:
    """Whether its code is part of a title, as in "Puzzle 1234"."""
    return not _TITLE_WORDS.isdisjoint(row.label)


def looks_like_row(text: str, rules: Rules) -> bool:
    """Whether a line without a valid guess was probably meant to have one."""
    if rules.clues == "places" and _ends_in_marks(text, rules):
        return True
    return _ends_in_clue(tidied(text, rules), rules) or _starts_with_guess(text, rules)


def may_hold_a_guess(text: str, rules: Rules) -> bool:
    return any(is_nearly_a_guess(word, rules) for word in words_after_label(text, rules))


def _ends_in_marks(text: str, rules: Rules) -> bool:
    """Whether its last word is a clue such as "x-o-". Dashes alone may only underline a title."""
    last_word = re.split(r"[\s,;|]+", text.strip(' ,;|"'))[-1].strip('"')
    return len(last_word) == rules.pegs and set(last_word) <= set(MARKS) and bool(words(last_word))


def _ends_in_clue(text: str, rules: Rules) -> bool:
    gaps = list(re.finditer(r"(?<=\w)[^\w+*]+", text))
    for gap in gaps[-_LONGEST_CLUE:]:
        before, rest = words(text[: gap.start()]), text[gap.end() :]
        if not before or not is_whole_clue(rest, rules):
            continue
        has_counts = sum(word.isdigit() for word in words(rest)) == 2
        if has_counts or (_is_mostly_symbols(before[-1], rules) and not is_closing(rest)):
            return True
    return False


def _starts_with_guess(text: str, rules: Rules) -> bool:
    found = [word.lower() for word in words_after_label(text, rules)]
    if not found:
        return False
    pegs = sum(_is_one_peg(word) for word in found[: rules.pegs])
    if pegs >= max(rules.pegs - 1, _FEWEST_PEGS):
        return True
    if not _is_mostly_symbols(found[0], rules):
        return False
    if len(found) == 1:
        return abs(len(found[0]) - rules.pegs) <= 1
    return found[1][0].isdigit()


def _is_one_peg(word: str) -> bool:
    return len(word) == 1 or palette.is_color_name(word)


def _is_mostly_symbols(word: str, rules: Rules) -> bool:
    known = sum(char.isdigit() or char.upper() in rules.symbols for char in word)
    return len(word) > 1 and 2 * known >= len(word)

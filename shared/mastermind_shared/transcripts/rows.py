"""Splitting a row, such as "Round 3: RRYY 1 black", into its label, its guess and its clue."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from mastermind_shared.errors import InvalidClue, InvalidCode, InvalidInput, UnknownSymbol
from mastermind_shared.game import palette
from mastermind_shared.game.notation import joins_names, read_symbols
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.typed_clues import Reading, first_reading
from mastermind_shared.game.vocabulary import OTHER_DASHES
from mastermind_shared.language import tr
from mastermind_shared.transcripts.spreadsheets import tidied

ROW_WORDS = ("guess", "turn", "row", "try", "move", "attempt", "no", "nr", "round", "step")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ROW_NUMBER = re.compile(rf"(?:{'|'.join(ROW_WORDS)})?([0-9]{{1,2}})(?:st|nd|rd|th)?")
_WORD = re.compile(rf"[^\W_]+|[{''.join(palette.NAMES_BY_EMOJI)}]")
_WORD_WITH_HOLES = re.compile(rf"\w+|[{''.join(palette.NAMES_BY_EMOJI)}]")
_COMMENT = re.compile(r"\s(#|//).*")
_LEADING_DASH = re.compile(rf"\s*[-{OTHER_DASHES}]\s+(?=\S+\s*$)|-(?=\+)")
_YEAR = re.compile(r"(19|20)[0-9]{2}")
_FEWEST_KNOWN = 3
"""With fewer of the board's symbols than this, any short word would be nearly a guess."""
_USUAL_BOARDS = ("RYBGPO", "123456", "012345", "123456789", "0123456789", "ABCDEF", "ABCDEFGH")
_LONGEST_LABEL = 8
"""In words."""


class WrittenRow(NamedTuple):
    label: tuple[str, ...]
    """The words before the guess, in lower case."""
    guess: Code
    clue: str
    """Whatever follows the guess. It may be empty, or no clue at all."""
    doubtful: bool = False
    """Whether the guess or the clue could begin or end elsewhere."""

    @property
    def number(self) -> int | None:
        """The last number in the label."""
        for word in reversed(self.label):
            number = _row_number(word)
            if number is not None:
                return number
        return None

    @property
    def has_plain_label(self) -> bool:
        """Whether the label, if there is one, only counts the rows."""
        return all(_is_plain_label(word) for word in self.label)


def split_row(text: str, rules: Rules, numbered: bool | None = None) -> WrittenRow | None:
    """The likeliest way to split a row, or None if it has no guess.

    `numbered` says whether the rows above have numbers. It settles "1 1 2 2 1 black".
    """
    rows = _possible_rows(tidied(text, rules), rules)
    if not rows:
        return None
    with_clues = [row for row in rows if is_whole_clue(row.clue, rules)]
    if not with_clues:
        without_clues = [row for row in rows if not row.clue.strip()]
        return _agreeing(without_clues or rows, numbered)[0]
    likeliest = _agreeing(with_clues, numbered)[0]
    rivals = [row for row in with_clues if row != likeliest and row.number in (None, 0, 1)]
    if numbered is None and rivals:
        return likeliest._replace(doubtful=True)
    return likeliest


def reading_of(text: str, rules: Rules) -> Reading | None:
    """What a text says as a clue or a part of one, or None if it is neither."""
    try:
        return first_reading(text, rules)
    except InvalidClue:
        return None


def is_whole_clue(text: str, rules: Rules) -> bool:
    try:
        first_reading(text, rules).feedback(rules.pegs)
    except InvalidInput:
        return False
    return True


def words_after_label(text: str, rules: Rules) -> list[str]:
    """A line's words, from where its guess would begin."""
    found = _word_pattern(rules).findall(tidied(text, rules))
    start = 0
    while start < len(found) and found[start].lower() in (*ROW_WORDS, *_ORDINALS):
        start += 1
    rest = found[start + 1 :]
    if not rest or _row_number(found[start].lower()) is None:
        return found[start:]
    number_is_first_peg = start == 0 and len(rest[0]) == 1
    return found[start:] if number_is_first_peg else rest


def is_nearly_a_guess(word: str, rules: Rules) -> bool:
    """Whether a word in capitals or digits is within a slip of a guess. A year is not."""
    if not (word.isupper() or word.isdigit()) or _YEAR.fullmatch(word):
        return False
    known = sum(char in rules.symbols for char in word)
    return abs(len(word) - rules.pegs) <= 1 and known >= max(len(word) - 1, _FEWEST_KNOWN)


def why_no_guess(text: str, rules: Rules) -> str:
    """What is wrong with the guess of a line that `split_row` cannot split."""
    found = words_after_label(text, rules)
    if not found:
        return tr("There is no guess on this line.")
    if _has_guess_with_holes(text, rules):
        return tr(
            "This board has no empty holes. If the game had them, add _ to its symbols, as in "
            "--symbols {symbols}.",
            symbols=rules.symbols + palette.HOLE,
        )
    nearly_guesses = [word for word in found if is_nearly_a_guess(word, rules)]
    if nearly_guesses and not _symbols_of(found[0], rules):
        found = nearly_guesses
    is_one_word = len(_symbols_of(found[0], rules)) != 1
    written = found[0] if is_one_word else " ".join(found[: rules.pegs])
    try:
        rules.parse(written)
    except InvalidCode as error:
        return f"{error} {_advice(error, written, rules)}"
    return tr("It is not clear where the guess begins.")


def _has_guess_with_holes(text: str, rules: Rules) -> bool:
    if palette.HOLE in rules.symbols:
        return False
    allowed = {*rules.symbols, palette.HOLE}
    for word in _WORD_WITH_HOLES.findall(text.upper()):
        if len(word) == rules.pegs and palette.HOLE in word and set(word) <= allowed:
            return True
    return False


def _advice(error: InvalidCode, written: str, rules: Rules) -> str:
    """What may have caused a guess to be refused."""
    if isinstance(error, UnknownSymbol):
        return tr(
            "Check --rules. If the game had other {nouns}, name them all, as in "
            "--symbols {symbols}.",
            nouns=palette.noun_for(rules.symbols).many,
            symbols=_example_board(written, rules),
        )
    if "0" in rules.symbols and written.isdigit() and len(written) < rules.pegs:
        return tr("A spreadsheet may have dropped a leading 0.")
    if len(_symbols_of(written, rules)) == rules.pegs:
        return tr("If the game allowed that in a guess, add --guess-repeats.")
    return tr("Check --rules.")


def _example_board(written: str, rules: Rules) -> str:
    """This board with the guess's symbols added or, failing that, a usual board of those."""
    for family in (palette.COLORS, palette.DIGITS):
        if set(rules.symbols) <= set(family):
            with suppress(InvalidCode):
                return "".join(dict.fromkeys(rules.symbols + read_symbols(written, family)))
    pegs = set(written.upper().replace(" ", ""))
    for board in _USUAL_BOARDS:
        if pegs <= set(board):
            return board
    return _USUAL_BOARDS[0]


def _word_pattern(rules: Rules) -> re.Pattern[str]:
    """An underscore parts words, unless it is a peg on this board."""
    return _WORD_WITH_HOLES if palette.HOLE in rules.symbols else _WORD


def _agreeing(rows: list[WrittenRow], numbered: bool | None) -> list[WrittenRow]:
    """The rows that are numbered like those above, or all of them if none is."""
    if numbered is None:
        agreeing = [row for row in rows if len(row.label) > 1 and row.number == 1]  # "Turn 1".
        agreeing = agreeing or [row for row in rows if row.number in (None, 0, 1)]
    else:
        agreeing = [row for row in rows if (row.number is not None) == numbered]
    return agreeing or rows


def _possible_rows(text: str, rules: Rules) -> list[WrittenRow]:
    """A row for each place where a guess could begin."""
    found = list(_word_pattern(rules).finditer(text))
    typed = [word[0] for word in found]
    found = [word for at, word in enumerate(found) if not joins_names(typed, at, rules.symbols)]
    evenly_spaced, others = [], []
    for start in range(min(len(found), _LONGEST_LABEL + 1)):
        label = tuple(word[0].lower() for word in found[:start])
        if not _may_be_label(label, rules):
            break
        pegs = _words_of_guess(found[start:], rules)
        try:
            guess = rules.parse(" ".join(word[0] for word in pegs))
        except InvalidCode:
            continue
        clue, dash_is_unclear = _clue_in(text[pegs[-1].end() :], rules)
        gaps = {text[left.end() : right.start()] for left, right in pairwise(pegs)}
        runs_on = _runs_on(text, pegs, following=found[start + len(pegs) :], rules=rules)
        row = WrittenRow(label, guess, clue, doubtful=dash_is_unclear or runs_on)
        if len(gaps) <= 1:
            evenly_spaced.append(row)
        else:
            others.append(row)
    if any(is_whole_clue(row.clue, rules) for row in evenly_spaced):
        return evenly_spaced
    return evenly_spaced + others


def _words_of_guess(found: list[re.Match[str]], rules: Rules) -> list[re.Match[str]]:
    """A guess is one word, or one word for each peg."""
    pegs = found[: rules.pegs]
    kinds_written = {word[0].isdigit() for word in pegs}
    kinds_on_board = {symbol.isdigit() for symbol in rules.symbols}
    mixes_digits_and_letters = len(kinds_written) > len(kinds_on_board)
    each_is_one_peg = all(len(_symbols_of(word[0], rules)) == 1 for word in pegs)
    if each_is_one_peg and not mixes_digits_and_letters:
        return pegs
    return found[:1]


def _runs_on(
    text: str, pegs: list[re.Match[str]], *, following: list[re.Match[str]], rules: Rules
) -> bool:
    """Whether the clue could be one more peg, as in "R R Y Y B"."""
    if len(pegs) == 1 or not following or following[0][0].isdigit():
        return False
    inner_gap = text[pegs[-2].end() : pegs[-1].start()]
    outer_gap = text[pegs[-1].end() : following[0].start()]
    return inner_gap == outer_gap and len(_symbols_of(following[0][0], rules)) == 1


def _clue_in(rest: str, rules: Rules) -> tuple[str, bool]:
    """The clue in what follows a guess, and whether a dash before it may be one of its marks."""
    rest = _COMMENT.sub("", rest)
    if rules.clues == "places":
        return _marks_in(rest, rules), False
    hyphen = re.match(r'[])"]?-(?=[0-9])', rest)  # As in "1122-1-0".
    if hyphen:
        return rest[hyphen.end() :], False
    dash_may_count = "-" not in rules.clue.misses and not _WORD.search(rest)
    dash = _LEADING_DASH.match(rest)
    if dash is None:
        return rest, dash_may_count and re.match(r"\s*- .*\+", rest) is not None
    if dash_may_count:
        return rest[dash.end() :], True
    return rest, False


def _marks_in(rest: str, rules: Rules) -> str:
    """A clue by place has a mark for each peg, so a dash too many only parts it from the guess."""
    after_dash = re.sub(rf"^\s*[-{OTHER_DASHES}]\s", "", rest)
    if not is_whole_clue(rest, rules) and is_whole_clue(after_dash, rules):
        return after_dash
    return rest


def _may_be_label(label: tuple[str, ...], rules: Rules) -> bool:
    """A label may have names and numbers, but nothing that belongs to a guess or its counts."""
    after_number = False
    for word in label:
        if word.isdigit():
            if after_number or _row_number(word) is None:
                return False
        elif not _is_plain_label(word) and _is_peg_or_code(word, rules):
            return False
        after_number = word.isdigit()
    return True


def _is_peg_or_code(word: str, rules: Rules) -> bool:
    is_color = palette.is_color_name(word) or word in palette.NAMES_BY_EMOJI
    if is_color and palette.are_colors(rules.symbols):
        return True
    length = len(_symbols_of(word, rules))
    return length == 1 or length >= rules.pegs


def _symbols_of(word: str, rules: Rules) -> str:
    try:
        return read_symbols(word, rules.symbols)
    except InvalidCode:
        return ""


def _is_plain_label(word: str) -> bool:
    return word in ROW_WORDS or _row_number(word) is not None


def _row_number(word: str) -> int | None:
    if word in _ORDINALS:
        return _ORDINALS.index(word) + 1
    match = _ROW_NUMBER.fullmatch(word)
    return int(match[1]) if match else None

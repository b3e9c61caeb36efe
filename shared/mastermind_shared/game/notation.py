"""Reading codes as people type them, and checking that a clue is possible."""

import unicodedata

from mastermind_shared.errors import InvalidClue, InvalidCode, UnknownSymbol
from mastermind_shared.game import palette
from mastermind_shared.game.scoring import MISS_MARK, Code, Feedback, MarkedFeedback
from mastermind_shared.language import tr, trn
from mastermind_shared.text import quoted
from mastermind_shared.wording import any_of

_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_FULL_WIDTH_TO_ASCII = {
    point + _FULL_WIDTH_OFFSET: point for point in range(ord("!"), ord("~") + 1)
}
_MOST_NUMBERED_COLORS = 9
"""With up to this many colors, each can also be typed as a digit: its place in the legend."""
_EMOJI_MODIFIERS = (
    "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
)
_NAMES_OF_LINES = ("ARROW", "BOX DRAWINGS", "RIGHT-POINTING", "LEFT-POINTING")
"""Parts of the Unicode names of the signs that people draw between words."""


def plain_forms(text: str) -> str:
    """The text with full-width forms made plain, and without the modifiers of its emoji.

    Unicode normalization would be too eager: it also turns a superscript into a digit.
    """
    plain = text.translate(_FULL_WIDTH_TO_ASCII)
    for modifier in _EMOJI_MODIFIERS:
        plain = plain.replace(modifier, "")
    return plain


def words(text: str) -> list[str]:
    """The lower-case words of a text, split at whitespace and punctuation.

    A colored circle, square or heart counts as the name of its color.
    """
    spaced = []
    for char in plain_forms(text):
        if separates(char):
            spaced.append(" ")
        elif char in palette.NAMES_BY_EMOJI:
            spaced.append(f" {palette.NAMES_BY_EMOJI[char]} ")
        elif char.isascii():
            spaced.append(char.lower())
        else:
            spaced.append(char)  # In lower case, the Kelvin sign would become a "k".
    return "".join(spaced).split()


def separates(char: str) -> bool:
    """Whether a character parts words. A control character does not, so that it gets refused."""
    if char.isascii():
        if char.isalnum():
            return False
        return char.isprintable() or char.isspace()
    category = unicodedata.category(char)
    is_punctuation_or_space = category.startswith(("P", "Z"))
    is_invisible = category == "Cf"
    is_line = any(part in unicodedata.name(char, "") for part in _NAMES_OF_LINES)
    return is_punctuation_or_space or is_invisible or is_line


def read_symbols(text: str, symbols: str) -> str:
    """The symbols that a text names, however many there are."""
    if not palette.are_colors(symbols):
        _refuse_colored_emoji(text, symbols)
    # On a board without holes, an underscore parts words, as other signs do.
    parts = plain_forms(text).split(palette.HOLE) if palette.HOLE in symbols else [text]
    typed = words(parts[0])
    for part in parts[1:]:
        typed += [palette.HOLE, *words(part)]
    return "".join(
        _read_word(word, symbols)
        for place, word in enumerate(typed)
        if not joins_names(typed, place, symbols)
    )


def joins_names(typed: list[str], place: int, symbols: str) -> bool:
    """Whether a word is the "and" between two colors' names. Spanish "y" is otherwise yellow."""
    if not 0 < place < len(typed) - 1 or not palette.AND.matches(typed[place]):
        return False
    beside = [word for word in (typed[place - 1], typed[place + 1]) if word != palette.HOLE]
    return palette.are_colors(symbols) and bool(beside) and all(map(_is_name, beside))


def _is_name(word: str) -> bool:
    if word in palette.NAMES_BY_EMOJI or palette.TYPED_HOLE.matches(word):
        return True
    return len(word) >= palette.SHORTEST_NAME and bool(palette.colors_called(word))


def _refuse_colored_emoji(text: str, symbols: str) -> None:
    """On a board of letters, a red circle would otherwise be read as R, E and D."""
    for char in text:
        if char in palette.NAMES_BY_EMOJI:
            raise _unknown_symbol(palette.NAMES_BY_EMOJI[char], symbols)


def _read_word(word: str, symbols: str) -> str:
    """The symbols of one word: a color's name, as in "yel", or a key for each peg, as in "rgb"."""
    keys = _symbols_by_key(symbols)
    unknown_keys = [char for char in word if char not in keys]
    if palette.HOLE in symbols and unknown_keys and palette.TYPED_HOLE.matches(word):
        return palette.HOLE
    colors = palette.colors_called(word) if palette.are_colors(symbols) else ()
    on_board = [color for color in colors if color in symbols]
    if len(word) >= palette.SHORTEST_NAME and len(on_board) == 1:
        return on_board[0]
    if len(word) >= palette.SHORTEST_NAME and on_board:
        raise _unclear_name(word, on_board, symbols)
    if not unknown_keys:
        return "".join(keys[char] for char in word)
    if colors and len(word) > 1:
        raise _unclear_name(word, on_board, symbols) if on_board else _unknown_symbol(word, symbols)
    if len(unknown_keys) == 1:
        raise _unknown_symbol(unknown_keys[0], symbols)
    raise _unknown_symbol(word, symbols)


def _symbols_by_key(symbols: str) -> dict[str, str]:
    """The single characters that stand for a symbol."""
    keys = {symbol.lower(): symbol for symbol in symbols}
    if palette.are_colors(symbols) and len(symbols) <= _MOST_NUMBERED_COLORS:
        for number, symbol in enumerate(symbols, start=1):
            keys[str(number)] = symbol
    return keys


def _unknown_symbol(word: str, symbols: str) -> UnknownSymbol:
    noun = palette.noun_for(symbols).one
    fault = tr("{typed} is not a {noun} on this board.", typed=quoted(word), noun=noun)
    return UnknownSymbol(_with_legend(fault, symbols))


def _unclear_name(word: str, colors: list[str], symbols: str) -> InvalidCode:
    typed, names = quoted(word), any_of(palette.COLOR_WORDS[color] for color in colors)
    if len(word) < palette.SHORTEST_NAME:
        fault = tr(
            "{typed} could be {colors}: type one letter, or three or more.",
            typed=typed,
            colors=names,
        )
    else:
        fault = tr("{typed} could be {colors}.", typed=typed, colors=names)
    return InvalidCode(_with_legend(fault, symbols))


def _with_legend(fault: str, symbols: str) -> str:
    advice = tr("Use {legend}.", legend=palette.legend(symbols))
    return f"{fault} {advice}"


def read_code(text: str, symbols: str, pegs: int, repeats: bool) -> Code:
    """The code that a text names, or `InvalidCode` with the cause and the legend."""
    # Programs send codes that need no reading, and a server gets one with every guess.
    is_only_symbols = text.strip(symbols) == ""
    code = text if is_only_symbols else _read_pegs(text, symbols, pegs)
    if len(code) != pegs:
        _refuse_ambiguous_names(text, symbols)
        raise InvalidCode(_with_legend(_wrong_length(text, len(code), symbols, pegs), symbols))
    if not repeats and len(set(code)) < pegs:
        fault = tr(
            "{typed} repeats the {noun} {symbol}, and here each {noun} may appear only once.",
            typed=quoted(text),
            noun=palette.noun_for(symbols).one,
            symbol=next(symbol for symbol in code if code.count(symbol) > 1),
        )
        raise InvalidCode(_with_legend(fault, symbols))
    return code


def _read_pegs(text: str, symbols: str, pegs: int) -> str:
    """Letters that make a whole code are pegs, even if they spell a color, like German "rot"."""
    letters = "".join(text.split())
    if len(letters) == pegs and letters.isascii() and letters.upper().strip(symbols) == "":
        return letters.upper()
    return read_symbols(text, symbols)


def _wrong_length(text: str, length: int, symbols: str, pegs: int) -> str:
    counted = palette.noun_for(symbols).counted
    if length == 0:
        return tr("That was empty: a code has {pegs}.", pegs=counted.of(pegs))
    values = {"typed": quoted(text), "pegs": counted.of(length), "wanted": pegs}
    if length < pegs:
        return tr("{typed} is too short: it has {pegs} and a code has {wanted}.", **values)
    return tr("{typed} is too long: it has {pegs} and a code has {wanted}.", **values)


def secret_refusal(given: object, symbols: str, pegs: int) -> str:
    """Why a secret that was refused is no code, in words that give none of its pegs away."""
    return _with_legend(_fault_of_secret(given, symbols, pegs), symbols)


def _fault_of_secret(given: object, symbols: str, pegs: int) -> str:
    noun = palette.noun_for(symbols)
    size = noun.counted.of(pegs)
    if not isinstance(given, str):
        return tr("That cannot be the code. A code has {pegs}.", pegs=size)
    try:
        length = len(_read_pegs(given, symbols, pegs))
    except InvalidCode:
        return tr("That has something that is not a {noun} on this board.", noun=noun.one)
    if length > pegs:
        return tr("That is too long. A code has {pegs}.", pegs=size)
    if length < pegs:
        return tr("That is too short. A code has {pegs}.", pegs=size)
    return tr("That repeats a {noun}, and the code may have each only once.", noun=noun.one)


def _refuse_ambiguous_names(text: str, symbols: str) -> None:
    """Raise the likelier cause of a wrong length: "bl", meant as a name, read as blue and lime."""
    if not palette.are_colors(symbols):
        return
    for word in words(text):
        if len(word) != 2:
            continue
        colors = palette.colors_called(word)
        on_board = [symbol for symbol in symbols if symbol in colors]
        if len(on_board) > 1:
            raise _unclear_name(word, on_board, symbols)


def possible_feedback(exact: int, partial: int, pegs: int) -> Feedback:
    """The two counts as feedback, or `InvalidClue` if no guess can earn them."""
    if min(exact, partial) < 0 or exact + partial > pegs:
        raise InvalidClue(
            tr(
                "{exact} and {partial} is impossible: the counts add up to between 0 and {most}.",
                exact=exact,
                partial=partial,
                most=pegs,
            )
        )
    if (exact, partial) == (pegs - 1, 1):
        raise InvalidClue(
            tr(
                "{exact} and {partial} is impossible: with {exact} in place, the last peg has "
                "nowhere else to go.",
                exact=exact,
                partial=partial,
            )
        )
    return Feedback(exact, partial)


def possible_marks(marks: str, pegs: int) -> MarkedFeedback:
    """Marks such as "x-o-" as feedback, or `InvalidClue` if no guess can earn them."""
    if len(marks) != pegs:
        fault = trn(
            "{typed} has {count} mark, and a clue has {wanted}.",
            "{typed} has {count} marks, and a clue has {wanted}.",
            len(marks),
            typed=quoted(marks),
            wanted=pegs,
        )
        raise InvalidClue(f"{fault} {marks_advice(pegs)}")
    clue = MarkedFeedback(marks)
    if clue == (pegs - 1, 1):
        raise InvalidClue(
            tr(
                "That clue is impossible: with {exact} in place, the last peg has "
                "nowhere else to go.",
                exact=clue.exact,
            )
        )
    return clue


def marks_advice(pegs: int) -> str:
    """The sentence that says how a clue by place is written."""
    example = "x-o".ljust(pegs, MISS_MARK)[:pegs]
    return tr(
        "Give a mark for each place, as in {example}: x exact, o elsewhere, - neither.",
        example=example,
    )

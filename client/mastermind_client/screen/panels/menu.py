"""A menu: the logo, some text and a numbered list, which scrolls to keep its mark in sight."""

from collections.abc import Sequence

from mastermind_client.screen.drawing.blocks import BOX_ENDS, BOX_SIDES, snug_box, wrapped
from mastermind_client.screen.drawing.clicks import ChooseItem
from mastermind_client.screen.drawing.pegs import WIDE, peg_style
from mastermind_client.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    clickable,
    fit,
    gap,
    joined,
    width_of,
)
from mastermind_client.ui.scenes import Choice, MenuScene
from mastermind_shared.text import cells

_WIDEST = 78
_LEAST_FRAMED_HEIGHT = 10
_CHOICES_BEFORE_TEXT = 4
"""The text gives way if it would leave room for fewer choices than this."""
_AROUND_LABEL = 3
"""The mark before the number, and a space at each side of the label."""
_LEAST_DIGITS = 2
_NEARBY_CHOICES = 100
"""How far out of sight labels are measured. Measuring thousands would slow every key."""

_LOGO_LETTERS = "MASTERMIND"
_LOGO_COLORS = "RYBGPWOCML"
_SPACED_LOGO_WIDTH = 40


def draw_menu(menu: MenuScene, selected: int, space: Size) -> Block:
    if not (menu.title or menu.choices or menu.text):
        return []
    width = min(space.width, _WIDEST)
    if space.height < _LEAST_FRAMED_HEIGHT:
        title, lines = _title_and_lines(menu, selected, Size(width, space.height - 1))
        return [[Span(title, "strong")], *lines]

    inside = Size(width - BOX_SIDES, space.height - BOX_ENDS)
    title, lines = _title_and_lines(menu, selected, inside)
    framed = snug_box(title, lines, width)
    with_logo = [_logo(width), [], *framed]
    return with_logo if len(with_logo) <= space.height else framed


def _title_and_lines(menu: MenuScene, selected: int, space: Size) -> tuple[str, Block]:
    text: Block = []
    for paragraph in menu.text:
        text += wrapped(paragraph, space.width)
    if not menu.choices:
        return menu.title, text[: space.height]

    if text and len(text) + min(len(menu.choices), _CHOICES_BEFORE_TEXT) < space.height:
        text.append([])
    else:
        text = []
    visible = _visible_choices(len(menu.choices), selected, space.height - len(text))
    title = f"{menu.title} (more ↓)" if visible.stop < len(menu.choices) else menu.title
    label_width = _label_width(menu.choices, visible, space.width)
    choices = [
        _choice_line(menu.choices[index], index, label_width, is_selected=index == selected)
        for index in visible
    ]
    return title, text + choices


def _visible_choices(count: int, selected: int, height: int) -> range:
    """As many as fit, with the selected one as near the middle as it can be."""
    first = max(min(selected - height // 2, count - height), 0)
    return range(first, min(first + height, count))


def _label_width(choices: Sequence[Choice], visible: range, width: int) -> int:
    nearby = choices[max(visible.start - _NEARBY_CHOICES, 0) : visible.stop + _NEARBY_CHOICES]
    longest = max((cells(choice.label) for choice in nearby), default=0)
    digits = max(len(str(visible.stop)), _LEAST_DIGITS)
    return min(digits + longest + _AROUND_LABEL, width - 1)


def _choice_line(choice: Choice, index: int, label_width: int, is_selected: bool) -> Line:
    if is_selected:
        mark, label_style, detail_style = "▸", "selected", ""
    else:
        mark, label_style, detail_style = " ", "", "muted"
    label = fit([Span(f"{mark}{index + 1:2} {choice.label}")], label_width)
    line = [Span(span.text, label_style) for span in label]
    line.append(Span(f" {choice.detail}", detail_style))
    return clickable(line, ChooseItem(index))


def _logo(width: int) -> Line:
    tiles = [
        [Span(letter.center(WIDE), peg_style(color))]
        for letter, color in zip(_LOGO_LETTERS, _LOGO_COLORS, strict=True)
    ]
    logo = joined(tiles, spacing=1 if width >= _SPACED_LOGO_WIDTH else 0)
    return [gap((width - width_of(logo)) // 2), *logo]

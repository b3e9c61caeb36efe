"""A menu: the logo, some text and a numbered list, which scrolls to keep its mark in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import (
    abridged,
    indented,
    inside_box,
    padded,
    snug_box,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.pegs import WIDE, peg_style
from mastermind_client.terminal.screen.drawing.spans import (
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
from mastermind_client.terminal.ui.intents import PickItem
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.language import tr
from mastermind_shared.text import cells

_WIDEST = 78
_LEAST_FRAMED_HEIGHT = 10
_CHOICES_BEFORE_TEXT = 4
"""The text gives way if it would leave room for fewer choices than this."""
_AROUND_LABEL = 3
"""The mark before the number, and a space at each side of the label."""
_LEAST_DIGITS = 2
_AFTER_VALUE = 2
_NARROWEST_WRAPPED = 12
_FOOTER_LINES = 2
_LEAST_HEIGHT_WITH_FOOTER = 10
_NEARBY_CHOICES = 100
"""How far out of sight labels are measured. Measuring thousands would slow every key."""

_LOGO_LETTERS = "MASTERMIND"
_LOGO_COLORS = "RYBGPWOCML"
_SPACED_LOGO_WIDTH = 40


class _Columns(NamedTuple):
    """The widths of an item's parts."""

    label: int
    value: int
    detail: int


def draw_menu(menu: MenuScene, selected: int, space: Size) -> Block:
    if not (menu.title or menu.choices or menu.text):
        return []
    width = min(space.width, _WIDEST)
    if space.height < _LEAST_FRAMED_HEIGHT:
        title, lines = _title_and_lines(menu, selected, Size(width, space.height - 1))
        return [[Span(title, "strong")], *lines]

    title, lines = _title_and_lines(menu, selected, inside_box(Size(width, space.height)))
    framed = snug_box(title, lines, width)
    for logo in ([_logo(width), []], [_logo(width)]):
        if len(logo) + len(framed) <= space.height:
            return logo + framed
    return framed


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
    height = space.height - len(text)
    visible = _visible_choices(len(menu.choices), selected, height)
    items = _items(menu.choices, visible, selected, space.width)
    footer: Block = []
    if sum(map(len, items)) > height:  # The details are shortened, so the selected one is repeated.
        if height >= _LEAST_HEIGHT_WITH_FOOTER:
            footer = _footer(menu.choices[selected].detail, space.width)
        visible = _visible_choices(len(menu.choices), selected, height - len(footer))
        items = _items(menu.choices, visible, selected, space.width)
        items = [[_on_one_line(item, space.width)] for item in items]
    title = (
        tr("{title} (more ↓)", title=menu.title) if visible.stop < len(menu.choices) else menu.title
    )
    return title, text + [line for item in items for line in item] + footer


def _items(choices: Sequence[MenuItem], visible: range, selected: int, width: int) -> list[Block]:
    columns = _columns(choices, visible, width)
    return [
        _item_lines(choices[index], index, columns, is_selected=index == selected)
        for index in visible
    ]


def _footer(detail: str, width: int) -> Block:
    lines = abridged(detail, Size(width, _FOOTER_LINES))
    return [[Span("─" * width, "frame")], *padded(lines, _FOOTER_LINES)]


def _visible_choices(count: int, selected: int, height: int) -> range:
    """As many as fit, with the selected one as near the middle as it can be."""
    first = max(min(selected - height // 2, count - height), 0)
    return range(first, min(first + height, count))


def _columns(choices: Sequence[MenuItem], visible: range, width: int) -> _Columns:
    nearby = choices[max(visible.start - _NEARBY_CHOICES, 0) : visible.stop + _NEARBY_CHOICES]
    longest_label = max((cells(choice.label) for choice in nearby), default=0)
    digits = max(len(str(visible.stop)), _LEAST_DIGITS)
    label = min(digits + longest_label + _AROUND_LABEL, width - 1)

    value = max((cells(choice.value) for choice in nearby), default=0)
    if value > 0:
        value = min(value + _AFTER_VALUE, max(width - label - 1, 0))
    return _Columns(label, value, detail=width - label - 1 - value)


def _item_lines(choice: MenuItem, index: int, columns: _Columns, is_selected: bool) -> Block:
    """An item, with its detail wrapped in the last column."""
    if is_selected:
        mark, label_style, detail_style = "▸", "selected", ""
    else:
        mark, label_style, detail_style = " ", "", "muted"
    label = fit([Span(f"{mark}{index + 1:2} {choice.label}")], columns.label)
    start = [Span(span.text, label_style) for span in label]
    start += [gap(1), *fit([Span(choice.value, "accent")], columns.value)]

    details = [[Span(choice.detail, detail_style)]]
    if columns.detail >= _NARROWEST_WRAPPED:
        details = wrapped(choice.detail, columns.detail, detail_style)
    lines = [start + details[0], *indented(details[1:], width_of(start))]
    return [clickable(line, PickItem(index)) for line in lines]


def _on_one_line(item: Block, width: int) -> Line:
    """The item with as many whole words of its detail as fit."""
    if len(item) == 1:
        return item[0]
    *start, detail = item[0]
    words = detail.text.split()
    while words and width_of(start) + cells(" ".join([*words, "…"])) > width:
        words.pop()
    return [*start, detail._replace(text=" ".join([*words, "…"]))]


def _logo(width: int) -> Line:
    tiles = [
        [Span(letter.center(WIDE), peg_style(color))]
        for letter, color in zip(_LOGO_LETTERS, _LOGO_COLORS, strict=True)
    ]
    logo = joined(tiles, spacing=1 if width >= _SPACED_LOGO_WIDTH else 0)
    return [gap((width - width_of(logo)) // 2), *logo]

"""Menus and pages."""

import math

from mastermind_client.scenes import Example, MenuScene, Narrowing, Page, PageLine, Remark
from mastermind_client.screen.pegs import clue_marks, peg_style, pegs
from mastermind_client.screen.spans import (
    Block,
    Click,
    Line,
    Size,
    Span,
    box,
    fit,
    gap,
    width_of,
    wrapped,
)
from mastermind_client.words.rules import clue_line
from mastermind_shared.text import cells

_WIDEST = 78


def draw_menu(menu: MenuScene, selected: int, size: Size) -> Block:
    if not (menu.title or menu.choices or menu.text):
        return []
    framed = size.height >= 10
    width = min(size.width, _WIDEST)
    inner, room = (width - 4, size.height - 2) if framed else (width, size.height - 1)
    lines = [line for text in menu.text for line in wrapped(text, inner)]
    if menu.choices:
        lines = [*lines, []] if lines and len(lines) + min(len(menu.choices), 4) < room else []
        more = selected + (room - len(lines) + 1) // 2 < len(menu.choices) > room - len(lines)
        menu = menu._replace(title=menu.title + " (more ↓)" * more)
        lines += _choices(menu, selected, Size(inner, room - len(lines)))
    if not framed:
        return [[Span(menu.title, "strong")], *lines[:room]]
    block = box(menu.title, lines, Size(width, min(len(lines), room) + 2))
    return [_logo(width), [], *block] if len(block) + 2 <= size.height else block


def _logo(width: int) -> list[Span]:
    tiles = zip("MASTERMIND", "RYBGPWOCML", strict=True)
    spacing = int(width >= 40)
    line = [s for text, hue in tiles for s in (Span(f" {text} ", peg_style(hue)), gap(spacing))]
    return [gap((width - 30 - 9 * spacing) // 2), *line]


def _choices(menu: MenuScene, selected: int, size: Size) -> Block:
    labels = min(max(cells(choice.label) for choice in menu.choices), size.width - 6)
    first = max(min(selected - size.height // 2, len(menu.choices) - size.height), 0)
    lines = []
    for place, choice in list(enumerate(menu.choices))[first : first + size.height]:
        chosen, click = place == selected, Click("submit", str(place + 1))
        label = Span(f"{'▸' if chosen else ' '}{place + 1:2} {choice.label}")
        line = [span._replace(style="selected" * chosen) for span in fit([label], labels + 5)]
        line.append(Span(f" {choice.detail}", "" if chosen else "muted"))
        lines.append([span._replace(click=click) for span in line])
    return lines


def page_lines(page: Page, width: int) -> Block:
    return [line for item in page.lines for line in _drawn(item, min(width, _WIDEST + 12) - 4)]


def draw_page(page: Page, first: int, size: Size) -> Block:
    lines = page_lines(page, size.width)
    room = max(size.height - 2, 1)
    first = max(min(first, len(lines) - room), 0)
    title = page.title + (" (more ↓)" if first + room < len(lines) else "")
    frame = Size(min(size.width, _WIDEST + 12), min(len(lines), room) + 2)
    return box(title, lines[first:], frame)


def _drawn(item: PageLine, width: int) -> Block:
    if isinstance(item, Narrowing):
        return _narrowing(item, width)
    if isinstance(item, Example):
        words = f"  {clue_line(item.rules, item.clue)}" if item.clue else ""
        return [[*_row(item, width), Span(words, "muted")]]
    if isinstance(item, Remark):
        indent = len(item.text) - len(item.text.lstrip())
        lines = wrapped(item.text.lstrip(), width - indent, item.tone)
        return [[gap(indent), *line] for line in lines]
    return wrapped(item, width)


def _row(item: Example, width: int) -> Line:
    big = width >= len(item.label) + 5 * item.rules.pegs + 4
    line = [Span(f"{item.label} "), *pegs(item.code, *((3, 1) if big else (1, 0)))]
    return [*line, gap(2), *clue_marks(item.rules, item.clue)] if item.clue else line


def _narrowing(item: Narrowing, width: int) -> Block:
    row = _row(item.row, width)
    spare = width - width_of(row) - 2 * len(f"about {item.row.rules.size:,}") - 4
    length = min(spare, 24) if spare >= 10 else min(width // 3, 24)
    before, after = (math.ceil(share * length) for share in (item.before, item.after))
    bar = [Span("█" * after, "accent"), Span("░" * (before - after), "muted"), gap(length - before)]
    bar.append(Span(f" {item.text}"))
    return [[*row, gap(2), *bar]] if spare >= 10 else [row, [gap(4), *bar]]

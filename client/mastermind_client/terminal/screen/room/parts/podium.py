"""The end of a match: the first three on their steps, and the awards under them."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import (
    abridged,
    beside,
    blank_lines,
    each_centered,
    flowed,
    stacked,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.lettering import lettered
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Size,
    Span,
    fit,
    gap,
    spread,
    width_of,
)
from mastermind_client.terminal.screen.drawing.theme import team_style
from mastermind_client.terminal.screen.room.parts.players import name_style
from mastermind_client.terminal.ui.labels import with_colon
from mastermind_shared.text import cells
from mastermind_shared.view.room.broadcast.model import Podium, PodiumPlace

LOWEST_PODIUM = 5
"""The winner's step, name and total."""

_STEPS = 3
_SPACING = 1
_USUAL_STEP_WIDTH = 30
_HIGHEST_STEP = 9
_SHORTEST_STEP = 3
_MOST_NAME_LINES = 3
_LARGE_NAME_HEIGHT = 3
_HEIGHT_FOR_LARGE_NAMES = 12
_LEFT_TO_RIGHT = (1, 0, 2)
"""The winner's step is in the middle."""


def draw_podium(podium: Podium, space: Size, *, ascii: bool) -> Block:
    """As large as fits. The awards give way to the steps."""
    awards = _awards(podium, space.width)[: max(space.height - LOWEST_PODIUM, 0)]
    if awards and space.height - len(awards) > 2 * LOWEST_PODIUM:
        awards.insert(0, [])
    steps = _steps(podium.places, Size(space.width, space.height - len(awards)), ascii)
    return stacked([steps, each_centered(awards, min(widest(awards), space.width))])


def _awards(podium: Podium, width: int) -> Block:
    if podium.pending:
        return wrapped(podium.pending, width, "muted")
    lines: Block = []
    for award in podium.awards:
        title, name = (
            [Span("★ ", "ink-o"), Span(with_colon(award.title))],
            Span(award.name, "strong"),
        )
        line = [*title, gap(1), name, Span(f", {award.detail}", "muted")]
        lines += [line] if width_of(line) <= width else flowed([title, [name]], width)
    return lines


def _steps(places: Sequence[PodiumPlace], space: Size, ascii: bool) -> Block:
    if not places:
        return []
    available = (space.width + _SPACING) // len(places) - _SPACING
    if available < max(cells(place.total) for place in places):
        return _steps_on_their_side(places, space)
    width = min(available, max(widest(_large_name(places[0], available)), _USUAL_STEP_WIDTH))
    name_height = max(min(space.height - _STEPS - 1, _MOST_NAME_LINES), 1)
    names = [_name(place, Size(width, name_height)) for place in places]
    totals = [[Span(place.total)] for place in places]
    if space.height >= _HEIGHT_FOR_LARGE_NAMES and not ascii:
        for index, place in enumerate(places):
            large_name = _large_name(place, width)
            if not large_name:
                break  # Nobody's name is larger than that of someone who beat them.
            names[index] = large_name
            totals[index].insert(0, Span(f"{with_colon(place.name)} ", "strong"))

    above_step = max(map(len, names)) + 1
    highest = max(min(space.height - above_step, _HIGHEST_STEP), _STEPS)
    drop = max((highest - 1) // _STEPS, 1)
    columns = []
    for index, place in enumerate(places):
        step = _step(place, Size(width, highest - index * drop), ascii)
        columns.append(each_centered([*names[index], totals[index]], width) + step)

    height = max(map(len, columns))
    standing = [blank_lines(height - len(column)) + column for column in columns]
    return beside([standing[index] for index in _LEFT_TO_RIGHT if index < len(standing)], _SPACING)


def _steps_on_their_side(places: Sequence[PodiumPlace], space: Size) -> Block:
    """For a narrow place. The winner's step is the longest."""
    lines: Block = []
    for index, place in enumerate(places):
        step = Span(
            f" {place.place}".ljust(_SHORTEST_STEP + 2 * (_STEPS - 1 - index)), _style(place)
        )
        name = Span(f" {place.name}", name_style(place.is_me))
        if space.height >= 2 * len(places):
            total = [step._replace(text=" " * len(step.text)), Span(f" {place.total}")]
            if width_of(total) > space.width:
                total = [Span(place.total)]
            lines += [fit([step, name], space.width), fit(total, space.width)]
        elif place.colors and width_of([step, name]) + cells(place.total) >= space.width:
            lines.append(fit([step, name], space.width))  # Teams' names differ only at their ends.
        else:
            lines.append(spread([step, name], [Span(f" {place.total}")], space.width))
    return lines


def _style(place: PodiumPlace) -> str:
    """A team that has a step to itself gives it its color."""
    if len(place.colors) == 1:
        return team_style(place.colors[0])
    return f"place-{min(place.place, _STEPS)}"


def _large_name(place: PodiumPlace, width: int) -> Block:
    return lettered(place.name.upper(), Size(width, _LARGE_NAME_HEIGHT), name_style(place.is_me))


def _name(place: PodiumPlace, space: Size) -> Block:
    """It may be the names of several, who share the step."""
    return abridged(place.name, space, name_style(place.is_me))


def _step(place: PodiumPlace, size: Size, ascii: bool) -> Block:
    """A solid block, with the place's number at its top."""
    number = lettered(str(place.place), Size(size.width, size.height - 1), largest=1, ascii=ascii)
    texts = [str(place.place)]
    if number:
        texts = ["", *(line[0].text for line in number)]
    texts += [""] * (size.height - len(texts))
    return [[Span(text.center(size.width), _style(place))] for text in texts]

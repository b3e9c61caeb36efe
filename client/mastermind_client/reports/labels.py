"""Things to type or to open, each after its label."""

from collections.abc import Mapping

from mastermind_shared.text import cells


def labelled_lines(by_label: Mapping[str, str]) -> list[str]:
    """They all start in one column."""
    width = max(map(cells, by_label))
    return [f"{label}{' ' * (width - cells(label))} {text}" for label, text in by_label.items()]

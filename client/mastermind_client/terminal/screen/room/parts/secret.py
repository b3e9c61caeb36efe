"""What stands in the places of a round's secret code."""

from mastermind_client.terminal.screen.drawing.pegs import UNPLAYED, VEILED
from mastermind_shared.view.room.model import CodeView


def secret_symbols(
    code: CodeView, pegs: int, typed_pegs: int = 0, free: str = UNPLAYED
) -> str | None:
    """None while it is hidden, even from its maker: friends may be looking at the same screen."""
    match code.state:
        case "unset":
            return UNPLAYED * pegs
        case "typing":
            return (VEILED * typed_pegs).ljust(pegs, free)
        case "hidden":
            return None
        case "revealed":
            return code.pegs

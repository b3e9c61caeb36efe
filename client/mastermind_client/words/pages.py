"""The pages that can be read at any prompt: the help, and the game so far."""

from collections.abc import Iterator, Sequence

from mastermind_client.actions import BOARD, HELP, QUIT
from mastermind_client.scenes import (
    BoardScene,
    Example,
    MenuScene,
    Page,
    PageLine,
    Prompt,
    Remark,
    RoomScene,
    Scene,
)
from mastermind_client.words import match, room
from mastermind_client.words.rules import clue_key, introduction
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Board
from mastermind_shared.wording import counted


def help_page(scene: Scene, prompt: Prompt) -> Page:
    if isinstance(scene, RoomScene):
        rules = scene.table.rules  # Between rounds, those of the next.
    else:
        rules = Rules() if isinstance(scene, MenuScene) else scene.rules
    actions = dict.fromkeys([*prompt.actions, BOARD, HELP, QUIT])
    widest = max(len(action.usage) for action in actions)
    return Page(
        f"How to play {rules.title}",
        [
            introduction(rules),
            f"There are {rules.size:,} possible codes. Type one such as "
            f"{_example(rules)[1].lower()}, using {palette.legend(rules.symbols)}.",
            "",
            *_worked_example(rules),
            "",
            Remark("Commands", "strong"),
            *(f"{action.usage:{widest}}  {action.help}" for action in actions),
        ],
    )


def _example(rules: Rules) -> tuple[str, str]:
    """A secret, and a guess that keeps its first peg, moves some and changes the rest."""
    secret = (rules.symbols * rules.pegs)[: rules.pegs]
    spare = rules.symbols[rules.pegs :][:1]
    moved = secret[2:] + (spare or secret[1])
    return secret, secret[0] + moved


def _worked_example(rules: Rules) -> list[PageLine]:
    secret, guess = _example(rules)
    clue = score(secret, guess)
    noun = palette.noun(rules.symbols)
    return [
        Remark("Example", "strong"),
        Example("Secret", rules, secret),
        Example("Guess ", rules, guess, clue),
        f"That is {counted(clue.exact, noun)} in the right place, and {clue.partial} more in the "
        "wrong place. A clue never says which, and no peg counts twice.",
        clue_key(rules),
    ]


def board_page(scene: Scene) -> Page:
    lines: list[PageLine] = []
    if isinstance(scene, BoardScene):
        lines += _rows(scene.rules, scene.rows)
    elif isinstance(scene, RoomScene):
        lines += [*_boards(scene), *pencil_marks(scene)]
    return Page("The game so far", lines or ["No guesses yet."])


def _boards(scene: RoomScene) -> Iterator[PageLine]:
    round = scene.table.round
    if round is None:
        return
    if round.secret and (round.over or round.maker == scene.seat):
        yield Example("Code", round.rules, round.secret)
    for board in room.distinct_boards(scene):
        yield from one_board(scene, board)


def one_board(scene: RoomScene, board: Board) -> Iterator[PageLine]:
    round = scene.table.round
    if round and not scene.solo:
        owner = "Shared board" if round.shared else board.name
        yield Remark(f"{owner}: {room.progress(round, board)}", "strong")
    yield from _rows(scene.rules, board.rows)


def pencil_marks(scene: RoomScene) -> list[str]:
    crossed = "".join(symbol for symbol in scene.rules.symbols if symbol in scene.crossed)
    lines = [f"Holding {' '.join(scene.held)}. Type the other pegs, or a whole code."]
    return lines * bool(scene.held) + (
        [f"Crossed off: {palette.legend(crossed)}."] if crossed else []
    )


def _rows(rules: Rules, rows: Sequence[Row]) -> Iterator[str | Example]:
    for turn, row in enumerate(rows, 1):
        if row.missed:
            yield f"{turn:2}. out of time"
        else:
            yield Example(f"{turn:2}.", rules, row.code or "?" * rules.pegs, row.feedback)


def players_page(scene: RoomScene) -> Page:
    table = scene.table
    lines = [
        f"{player.name}: {room.standing_of(scene, player)}" for player in table.players.values()
    ]
    if scene.presence.spectators:
        lines.append(f"{scene.presence.spectators:,} watching")
    return Page(f"Room {table.room}", [*lines, *room.invitation(scene)])


def standings_page(scene: RoomScene) -> Page:
    lines = match.table_lines(scene) if scene.table.played else ["No round has ended yet."]
    return Page("Standings", [*lines, "", "An unsolved or missed round counts the limit plus one."])

"""What a room asks of one viewer, and which actions it offers them."""

from enum import Enum, auto

from mastermind_client import actions
from mastermind_client.actions import Action
from mastermind_client.flows.questions import PLAY_AGAIN
from mastermind_client.scenes import Prompt, RoomScene
from mastermind_client.words import room
from mastermind_shared.room.table import Round

_FOREMOST = (actions.SAY, actions.HINT, actions.HURRY, actions.SKIP, actions.REVIEW)
"""These come first, so that a narrow key bar keeps them."""


class Ask(Enum):
    NOTHING = auto()
    START = auto()
    CODE = auto()
    GUESS = auto()
    AGAIN = auto()


def asking(scene: RoomScene, undecided: bool) -> Ask:
    """`undecided` says that the viewer has not yet answered "Play again?" for the last round."""
    round = scene.table.live
    if round and scene.seat in round.awaited:
        return Ask.GUESS if round.commitment else Ask.CODE
    if round:
        return Ask.NOTHING
    if undecided:
        return Ask.AGAIN
    return Ask.START if scene.owns and _can_start(scene) else Ask.NOTHING


def prompt_for(scene: RoomScene, ask: Ask, has_input: bool) -> Prompt:
    offered = _offered(scene)
    status = "" if scene.connected else "Connection lost. Reconnecting..."
    if not status and scene.table.live and scene.seat in scene.table.live.countdowns:
        status = "Others are waiting: move before the countdown ends."
    if ask is Ask.GUESS and scene.board:
        return Prompt(f"Guess #{scene.board.turn}:", status, offered, scene.rules, enter="guess")
    if ask is Ask.CODE:
        return Prompt("Your secret code:", status, offered, scene.rules, True, enter="set the code")
    if ask is Ask.AGAIN:
        enter = "rematch" if scene.table.match_over else "next round"
        again = PLAY_AGAIN._replace(status=status, actions=offered)
        return again._replace(enter=enter) if scene.table.match else again
    if ask is Ask.START:
        return Prompt("Press Enter to start:", status, offered, enter="start")
    involved = scene.owns or not scene.watching
    return Prompt(
        status=status or _waiting_for(scene),
        actions=offered,
        enter="",
        holds_input=involved,
        outlasts_input=scene.table.live is not None if involved else not has_input,
    )


def _can_start(scene: RoomScene) -> bool:
    table = scene.table
    roles = [player.role for player in table.players.values() if player.role != "spectator"]
    if table.settings.rotate:
        return len(roles) > (0 if table.in_match else 1)
    return "breaker" in roles


def _waiting_for(scene: RoomScene) -> str:
    table, round = scene.table, scene.table.live
    if round is None:
        if scene.owns:
            return "Waiting for a breaker to join."
        return f"Waiting for {table.name(table.owner)} to start." if table.owner else "Waiting."
    if not round.commitment:
        return f"Waiting for {round.maker_name} to set the code." if round.maker else ""
    player = table.players.get(scene.seat or 0)
    if player and player.role == "breaker" and not scene.board and round.maker != scene.seat:
        wait = "match" if table.match and player.seat not in _rotation(scene) else "round"
        return f"You play from the next {wait}."
    return f"Waiting for {room.named(table, round.awaited)}." if round.awaited else ""


def _rotation(scene: RoomScene) -> tuple[int, ...]:
    match = scene.table.match
    return match.rotation if match and match.rotation else tuple(scene.table.players)


def _offered(scene: RoomScene) -> tuple[Action, ...]:
    round = scene.table.live
    offers = _during(scene, round) if round else _between(scene)
    if not scene.solo:
        player = scene.table.players.get(scene.seat or 0)
        role = player.role if player else "spectator"
        free = not (round and (scene.board or (player and round.maker == player.seat)))
        offers |= {
            actions.PLAY: free and role != "breaker",
            actions.MAKE: free
            and player is not None
            and not (scene.table.maker or scene.table.in_match),
            actions.WATCH: free and role != "spectator",
            actions.SAY: scene.owns or not scene.table.settings.muted,
            actions.PLAYERS: True,
        }
        offers |= _looking(scene) | (_owning(scene) if scene.owns else {})
    usable = [action for action, available in offers.items() if available]
    return tuple(sorted(usable, key=lambda action: action not in _FOREMOST))


def _during(scene: RoomScene, round: Round) -> dict[Action, bool]:
    table, awaited = scene.table, round.awaited
    guessing = scene.seat in round.guessing
    idle = [player.seat for player in table.people if player.seat in awaited]
    waiting = scene.seat is not None and scene.seat not in awaited
    return {
        actions.HINT: guessing and round.settings.hints,
        actions.COUNT: guessing and round.settings.hints,
        actions.HOLD: guessing and bool(scene.board and scene.board.history),
        actions.CROSS: guessing,
        actions.SKIP: round.shared
        and bool(round.commitment)
        and (scene.owns or (not waiting and guessing)),
        actions.RESIGN: guessing or scene.seat in awaited,
        actions.HURRY: (scene.owns or (waiting and table.owner in awaited))
        and bool(set(idle) - {scene.seat, *round.countdowns}),
    }


def _between(scene: RoomScene) -> dict[Action, bool]:
    table, owns = scene.table, scene.owns and not scene.solo
    players = [player for player in table.players.values() if player.role != "spectator"]
    return {
        actions.REVIEW: table.round is not None,
        actions.EXPORT: bool(table.played),
        actions.SWAP: owns and len(players) > 1 and not (table.in_match or table.settings.rotate),
        actions.COMPUTER: owns,
        actions.START: owns and _can_start(scene),
    }


def _looking(scene: RoomScene) -> dict[Action, bool]:
    round, live = scene.table.round, scene.table.live
    busy = live is not None and (scene.seat in live.guessing or not live.commitment)
    several = round is not None and len(room.distinct_boards(scene)) > 1 and not busy
    return {
        actions.NEXT: several,
        actions.PREVIOUS: several and scene.focus is not None,
        actions.BACK: several and scene.focus is not None,
        actions.SHOW: several,
        actions.STANDINGS: round is not None,
    }


def _owning(scene: RoomScene) -> dict[Action, bool]:
    table = scene.table
    return {
        actions.END: table.live is not None,
        actions.RULES: not (table.live or table.in_match),
        actions.SET: not (table.live or table.in_match),
        actions.REMOVE: len(table.players) > 1,
        actions.UNLOCK if table.settings.locked else actions.LOCK: True,
        actions.UNMUTE if table.settings.muted else actions.MUTE: True,
    }

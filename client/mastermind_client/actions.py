"""What a player can do besides answering: one table for the keys, key bar, help and commands."""

from typing import NamedTuple


class Action(NamedTuple):
    word: str
    """What to type, in either front end."""
    help: str
    key: str = ""
    """Its key in the full screen, as prompt-toolkit names it."""
    argument: str = ""
    needs: str = ""
    """When it works, for whoever tries it at another time."""

    @property
    def usage(self) -> str:
        return f"{self.word} {self.argument}".strip()

    @property
    def key_name(self) -> str:
        if self.key.startswith("c-"):
            return f"Ctrl-{self.key[2:].upper()}"
        return {"escape": "Esc", "left": "←", "right": "→"}.get(self.key, self.key.capitalize())


class Order(NamedTuple):
    """An action that a player asked for."""

    action: Action
    argument: str = ""


_OWNER = "the room's owner"
_BETWEEN = "the room's owner, between matches"
_HINTS = "a board that you are playing, in a room that allows hints"
_RESULT = "a round that has just ended"

HELP = Action("help", "Show the rules and these commands", "?")
QUIT = Action("quit", "Leave", "c-c")
BOARD = Action("board", "Read the game so far")
BACK = Action("back", "Go back", "escape")
RESIGN = Action("resign", "Give up this round", "c-g", needs="a board that you are still playing")
FIX = Action("fix", "Correct a clue that you gave", "c-f", "[ROW]")

HINT = Action(
    "hint",
    "Get a hint: codes left, a check of a guess, a best guess",
    "c-t",
    "[GUESS]",
    needs=_HINTS,
)
COUNT = Action("count", "Show or hide the number of codes left", needs=_HINTS)
HOLD = Action(
    "hold",
    "Keep these places of the last guess for the next",
    "c-l",
    "[PLACES]",
    needs="a guess of yours in this round",
)
CROSS = Action(
    "cross",
    "Cross colors off, as a note to yourself",
    "c-x",
    "[COLORS]",
    needs="a board that you are still playing",
)
REVIEW = Action("review", "Review the round, guess by guess", "c-r", "[NAME]", needs=_RESULT)
START = Action("start", "Start the next round", needs="the room's owner, and a breaker")
SWAP = Action(
    "swap",
    "Pass the maker's role on and play again",
    "c-s",
    needs="the room's owner, outside a match",
)
COMPUTER = Action(
    "computer",
    "Seat a computer breaker",
    "c-n",
    "[easy|normal|best]",
    needs="the room's owner, between rounds",
)
HURRY = Action(
    "hurry",
    "Give whoever owes a move 60 seconds",
    "c-o",
    needs="the owner, and someone else who owes a move",
)
PLAYERS = Action("players", "List who is here, and how to join")
PLAY = Action(
    "play",
    "Play as a breaker from the next round",
    needs="a role to change from, between your rounds",
)
MAKE = Action(
    "make", "Be the maker from the next round", needs="a free maker's seat, outside a match"
)
WATCH = Action(
    "watch", "Watch from the next round", needs="a role to change from, between your rounds"
)
SAY = Action("say", "Chat", "tab", "TEXT", needs="a room whose chat is not muted")
SKIP = Action(
    "skip", "Pass the turn on the shared board", "c-p", needs="your turn on a shared board"
)
STANDINGS = Action("standings", "Show the standings")
SHOW = Action("show", "Show one board in detail", "", "NAME")
NEXT = Action("next", "Show the next board in detail", "right")
PREVIOUS = Action("previous", "Show the one before", "left")
EXPORT = Action("export", "Save the results as .csv or .json", "", "[FILE]", needs=_RESULT)
END = Action(
    "end", "End the round; open boards are unsolved", needs="the room's owner, during a round"
)
REMOVE = Action("remove", "Remove a player or a computer", "", "NAME", needs=_OWNER)
LOCK = Action("lock", "Let nobody else take a seat", needs=_OWNER)
UNLOCK = Action("unlock", "Let newcomers take seats")
MUTE = Action("mute", "Turn the chat off for everyone else", needs=_OWNER)
UNMUTE = Action("unmute", "Turn the chat on")
RULES = Action("rules", "Change the rule set", "", "NAME", needs=_BETWEEN)
SET = Action(
    "set", 'Change the game, as in "set pegs 5 rounds 3"', "", "WHAT VALUE", needs=_BETWEEN
)

ACTIONS = {
    action.word: action for action in globals().copy().values() if isinstance(action, Action)
}
ALIASES = {"?": HELP, "exit": QUIT, "q": QUIT, "chat": SAY, "kick": REMOVE}

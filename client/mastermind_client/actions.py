"""What a player can do besides answering: one table for the keys, key bar, help and commands."""

from typing import NamedTuple


class Action(NamedTuple):
    word: str
    """What to type, in either front end."""
    help: str
    key: str = ""
    """Its key in the full screen, as prompt-toolkit names it."""
    argument: str = ""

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


HELP = Action("help", "Show the rules and these commands", "?")
QUIT = Action("quit", "Leave", "c-c")
BOARD = Action("board", "Read the game so far")
BACK = Action("back", "Go back", "escape")
RESIGN = Action("resign", "Give up this round", "c-g")
FIX = Action("fix", "Correct a clue that you gave", "c-f", "[ROW]")

HINT = Action("hint", "Get a hint: codes left, a check of a guess, a best guess", "c-t", "[GUESS]")
COUNT = Action("count", "Show or hide the number of codes left")
HOLD = Action("hold", "Keep these places of the last guess for the next", "c-l", "[PLACES]")
CROSS = Action("cross", "Cross colors off, as a note to yourself", "c-x", "[COLORS]")
REVIEW = Action("review", "Review the round, guess by guess", "c-r", "[NAME]")
START = Action("start", "Start the next round")
SWAP = Action("swap", "Pass the maker's role on and play again", "c-s")
COMPUTER = Action("computer", "Seat a computer breaker", "c-n", "[easy|normal|best]")
HURRY = Action("hurry", "Give whoever owes a move 60 seconds", "c-o")
PLAYERS = Action("players", "List who is here, and how to join")
PLAY = Action("play", "Play as a breaker from the next round")
MAKE = Action("make", "Be the maker from the next round")
WATCH = Action("watch", "Watch from the next round")
SAY = Action("say", "Chat", "tab", "TEXT")
SKIP = Action("skip", "Pass the turn on the shared board", "c-p")
STANDINGS = Action("standings", "Show the standings")
SHOW = Action("show", "Show one board in detail", "", "NAME")
NEXT = Action("next", "Show the next board in detail", "right")
PREVIOUS = Action("previous", "Show the one before", "left")
EXPORT = Action("export", "Save the results as .csv or .json", "", "[FILE]")
END = Action("end", "End the round; open boards are unsolved")
REMOVE = Action("remove", "Remove a player or a computer", "", "NAME")
LOCK = Action("lock", "Let nobody else take a seat")
UNLOCK = Action("unlock", "Let newcomers take seats")
MUTE = Action("mute", "Turn the chat off for everyone else")
UNMUTE = Action("unmute", "Turn the chat on")
RULES = Action("rules", "Change the rule set", "", "NAME")
SET = Action("set", 'Change the game, as in "set pegs 5 rounds 3"', "", "WHAT VALUE")

ACTIONS = {
    action.word: action for action in globals().copy().values() if isinstance(action, Action)
}
ALIASES = {"?": HELP, "exit": QUIT, "q": QUIT, "chat": SAY, "kick": REMOVE}

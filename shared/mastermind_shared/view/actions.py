"""Everything that a player can do besides answering the question, such as `hint` or `resign`.

When a room offers each is in room/offers.
"""

from mastermind_shared.language import Phrase, Typed


class Action:
    """Each is made once, and known by its identity."""

    def __init__(
        self,
        typed: Typed,
        label: Phrase,
        help: Phrase,
        *,
        argument: Phrase | None = None,
        needs: Phrase | None = None,
        warning: Phrase | None = None,
    ) -> None:
        self.word = typed.english.partition(",")[0]
        """What programs call it, in every language."""
        self.typed = typed
        """What a person types, and is told to type."""
        self.label = label
        """Its name on a button."""
        self.help = help
        self.argument = argument
        """What may follow the word, as the help shows it. Brackets mark it as optional."""
        self.needs = needs
        """When it works, for whoever tries it at another time."""
        self.warning = warning
        """What to ask before a button carries it out, if it cannot be undone."""

    def __repr__(self) -> str:
        return f"Action({self.word})"

    @property
    def usage(self) -> str:
        return f"{self.typed} {self.argument}" if self.argument else str(self.typed)


TO = Typed("to", "word in a command, as in: rename Bo to Cy")

_NAME = Phrase("NAME", "follows a command")
_ANY_NAME = Phrase("[NAME]", "follows a command")
_OWNER = Phrase("It needs the room's owner.")
_OWNER_BETWEEN_MATCHES = Phrase("It needs the room's owner, between matches.")
_OPEN_BOARD = Phrase("It needs a board that you are still playing.")
_HINTS_ALLOWED = Phrase("It needs a board that you are playing, in a room that allows hints.")
_ROUND_OVER = Phrase("It needs a round that has ended.")
_OTHER_ROLE = Phrase("It needs a role to change from, between your rounds.")

# At any prompt.
HELP = Action(
    Typed("help, ?", "command"),
    Phrase("Help", "a button"),
    Phrase("Show the rules and these commands"),
)
BOARD = Action(
    Typed("board", "command"), Phrase("Board", "a button"), Phrase("Read the game so far")
)
QUIT = Action(
    Typed("quit, exit, q", "command"),
    Phrase("Quit", "a button"),
    Phrase("Leave", "what a command does"),
)

# Moving about, and looking.
BACK = Action(Typed("back", "command"), Phrase("All boards", "a button"), Phrase("Go back"))
NEXT = Action(
    Typed("next", "command"),
    Phrase("Next board", "a button"),
    Phrase("Show the next board in detail, or the next guess that you present"),
    needs=Phrase("It needs another board to show, or another guess to present."),
)
PREVIOUS = Action(
    Typed("previous", "command"),
    Phrase("Previous board", "a button"),
    Phrase("Show the one before"),
)
SHOW = Action(
    Typed("show, peek", "command"),
    Phrase("Show a board", "a button"),
    Phrase("Show one board in detail, with its pegs if you lead the room"),
    argument=_NAME,
)
CARD = Action(
    Typed("card", "command"),
    Phrase("Card", "a button"),
    Phrase("Show your card, which says who you are"),
    needs=Phrase("It needs a card from a server."),
)
PLAYERS = Action(
    Typed("players", "command"),
    Phrase("Players", "a button"),
    Phrase("List who is here, and how to join"),
)
INVITE = Action(
    Typed("invite", "command"),
    Phrase("Invite", "a button"),
    Phrase("Show how to join, with a QR code"),
    needs=Phrase("It needs a room that friends can reach."),
)
STANDINGS = Action(
    Typed("standings", "command"), Phrase("Standings", "a button"), Phrase("Show the standings")
)
RESULT = Action(
    Typed("result", "command"),
    Phrase("Last result", "a button"),
    Phrase("Show again how the last round ended"),
    needs=Phrase("It needs a round that has ended, and another that has begun."),
)
REVIEW = Action(
    Typed("review", "command"),
    Phrase("Review", "a button"),
    Phrase("Review the round, guess by guess"),
    argument=_ANY_NAME,
    needs=_ROUND_OVER,
)
DETAILS = Action(
    Typed("details", "command"),
    Phrase("Details", "a button"),
    Phrase("Show the review's figures: guesses lost, luck and par"),
    argument=_ANY_NAME,
    needs=_ROUND_OVER,
)
RETRY = Action(
    Typed("retry", "command"),
    Phrase("Try it again", "a button"),
    Phrase("Go back to before guess N, or the worst mistake, and find a better guess"),
    argument=Phrase("[N]", "follows a command"),
    needs=Phrase("It needs a round that has ended, while no other round needs you."),
)
_EXPORT = Typed("export", "command")
EXPORT = Action(
    _EXPORT,
    Phrase("Download results", "a button"),
    Phrase(
        'Save the results as .csv or .json; also "{export} {players}", "{export} {match} 2"',
        export=_EXPORT,
        players=Typed("players", "after export"),
        match=Typed("match", "after export"),
    ),
    argument=Phrase("[FILE]", "follows a command"),
    needs=_ROUND_OVER,
)

# On a board.
HINT = Action(
    Typed("hint", "command"),
    Phrase("Hint", "a button"),
    Phrase("Get a fact, then more, then a best guess; or check a guess"),
    argument=Phrase("[GUESS]", "follows a command"),
    needs=_HINTS_ALLOWED,
)
COUNT = Action(
    Typed("count", "command"),
    Phrase("Count the codes left", "a button"),
    Phrase("Show or hide the number of codes left"),
    needs=_HINTS_ALLOWED,
)
FACTS = Action(
    Typed("facts", "command"),
    Phrase("Keep the facts", "a button"),
    Phrase("Show or hide all that the clues prove"),
    needs=_HINTS_ALLOWED,
)
HOLD = Action(
    Typed("hold", "command"),
    Phrase("Hold pegs", "a button"),
    Phrase("Keep these places of the last guess for the next"),
    argument=Phrase("[PLACES]", "follows a command"),
    needs=Phrase("It needs a guess on the board that you are playing."),
)
CROSS = Action(
    Typed("cross", "command"),
    Phrase("Cross off", "a button"),
    Phrase("Cross colors off, as a note to yourself"),
    argument=Phrase("[COLORS]", "follows a command"),
    needs=_OPEN_BOARD,
)
SKIP = Action(
    Typed("skip", "command"),
    Phrase("Skip the turn", "a button"),
    Phrase("Pass the turn on the shared board"),
    needs=Phrase("It needs your turn on a shared board, and someone to pass it to."),
)
PROPOSE = Action(
    Typed("propose", "command"),
    Phrase("Propose a row", "a button"),
    Phrase("Suggest a row to whoever is on turn"),
    argument=Phrase("ROW", "follows a command"),
    needs=Phrase("It needs a shared board, and someone else's turn."),
)
TAKE = Action(
    Typed("take", "command"),
    Phrase("Take the proposal", "a button"),
    Phrase("Play the row that a teammate has proposed"),
    argument=_ANY_NAME,
    needs=Phrase("It needs your turn on a shared board, and a proposal."),
)
RESIGN = Action(
    Typed("resign, give up", "command"),
    Phrase("Resign", "a button"),
    Phrase("Give up this round"),
    needs=_OPEN_BOARD,
    warning=Phrase("Give up this round?"),
)
FIX = Action(
    Typed("fix", "command"),
    Phrase("Fix", "a button"),
    Phrase("Correct a clue that you gave"),
    argument=Phrase("[ROW]", "follows a command"),
)

# Among other people.
SAY = Action(
    Typed("say, chat", "command"),
    Phrase("Chat", "a button"),
    Phrase("Chat", "what a command does"),
    argument=Phrase("TEXT", "follows a command"),
    needs=Phrase("It needs a room whose chat is not muted, for you or for everyone."),
)
HURRY = Action(
    Typed("hurry", "command"),
    Phrase("Hurry up", "a button"),
    Phrase("Give whoever owes a move 60 seconds"),
    needs=Phrase(
        "It needs someone who has kept you waiting for a minute; the room's owner need not wait."
    ),
)
PLAY = Action(
    Typed("play", "command"),
    Phrase("Be a breaker", "a button"),
    Phrase("Play as a breaker from the next round"),
    needs=_OTHER_ROLE,
)
MAKE = Action(
    Typed("make", "command"),
    Phrase("Be the maker", "a button"),
    Phrase("Be the maker from the next round"),
    needs=Phrase("It needs a free maker's seat, outside a match."),
)
WATCH = Action(
    Typed("watch", "command"),
    Phrase("Just watch", "a button"),
    Phrase("Watch from the next round"),
    needs=_OTHER_ROLE,
)

# For the room's owner.
START = Action(
    Typed("start", "command"),
    Phrase("Start", "a button"),
    Phrase("Start the next round"),
    needs=Phrase("It needs the room's owner and a breaker, between rounds."),
)
SWAP = Action(
    Typed("swap", "command"),
    Phrase("Swap the maker", "a button"),
    Phrase("Pass the maker's role on and play again"),
    needs=Phrase("It needs the room's owner, outside a match."),
)
COMPUTER = Action(
    Typed("computer", "command"),
    Phrase("Add a computer", "a button"),
    Phrase("Seat a computer breaker"),
    argument=Phrase(
        "[{easy}|{normal}|{best}]",
        easy=Typed("easy", "level"),
        normal=Typed("normal", "level"),
        best=Typed("best", "level"),
    ),
    needs=Phrase("It needs the room's owner, and a free seat."),
)
END = Action(
    Typed("end", "command"),
    Phrase("End the round", "a button"),
    Phrase("End the round; open boards are unsolved"),
    needs=Phrase("It needs the room's owner, during a round."),
    warning=Phrase("End the round for everyone?"),
)
END_MATCH = Action(
    Typed("end_match, end match", "command"),
    Phrase("End the match", "a button"),
    Phrase("End the match, and any round that is being played"),
    needs=Phrase("It needs the room's owner, during a match."),
    warning=Phrase("End the match for everyone? If guessing has begun, open boards are unsolved."),
)
REMOVE = Action(
    Typed("remove, kick", "command"),
    Phrase("Remove a player", "a button"),
    Phrase("Remove a player or a computer"),
    argument=_NAME,
    needs=_OWNER,
    warning=Phrase("Remove this player from the room?"),
)
HAND = Action(
    Typed("hand", "command"),
    Phrase("Hand a seat back", "a button"),
    Phrase("Give someone's seat back to them, after they had to join afresh"),
    argument=Phrase("AWAY {to} NEWCOMER", "follows a command", to=TO),
    needs=Phrase(
        "It needs the room's owner, between rounds, with someone away and a later arrival."
    ),
)
DEAL = Action(
    Typed("deal", "command"),
    Phrase("Deal in", "a button"),
    Phrase("Deal a latecomer into this match, as a breaker from the next round"),
    argument=_ANY_NAME,
    needs=Phrase("It needs the room's owner, and someone who is waiting for the next match."),
)
SHUFFLE = Action(
    Typed("shuffle", "command"),
    Phrase("Shuffle the teams", "a button"),
    Phrase("Deal the teams afresh"),
    needs=Phrase("It needs the room's owner, in a room with teams, between rounds."),
)
MOVE = Action(
    Typed("move", "command"),
    Phrase("Move a player", "a button"),
    Phrase("Put a player in another team"),
    argument=Phrase("[NAME {to} TEAM]", "follows a command", to=TO),
    needs=Phrase("It needs a team with more than one player."),
)
ALLOW = Action(
    Typed("allow", "command"),
    Phrase("Give a player time or hints", "a button"),
    Phrase(
        'Give one player "{double_time}", "{no_clock}", "{hints}" or "{nothing}" extra',
        double_time=Typed("double time, time, more time, extra time", "extra for a player"),
        no_clock=Typed("no clock", "extra for a player"),
        hints=Typed("hints, hint", "extra for a player"),
        nothing=Typed("nothing, nothing extra", "extra for a player"),
    ),
    argument=Phrase("[NAME EXTRA]", "follows a command"),
    needs=Phrase("It needs the room's owner, and a player."),
)
BAN = Action(
    Typed("ban", "command"),
    Phrase("Ban", "a button"),
    Phrase("Remove someone, and keep them out"),
    argument=_ANY_NAME,
    needs=_OWNER,
    warning=Phrase(
        "Remove this person and their name, and keep them out? They could come back as "
        "someone new, unless you lock the room."
    ),
)
BAN_ADDRESS = Action(
    Typed("ban_address", "command"),
    Phrase("Ban an address", "a button"),
    Phrase("Ban someone, and everyone new from their network address"),
    argument=_ANY_NAME,
    needs=_OWNER,
    warning=Phrase(
        "Ban this person, and everyone new from their network address? A whole school or "
        "home often shares one address, so this can keep others out too."
    ),
)
RENAME = Action(
    Typed("rename", "command"),
    Phrase("Rename", "a button"),
    Phrase("Give someone another name"),
    argument=Phrase("[NAME {to} NEW]", "follows a command", to=TO),
    needs=_OWNER,
)
HAND_OVER = Action(
    Typed("hand_over", "command"),
    Phrase("Hand the room on", "a button"),
    Phrase("Make someone else the room's leader"),
    argument=_ANY_NAME,
    needs=Phrase("It needs the room's leader, and someone else who is here."),
    warning=Phrase(
        "Make this person the leader? They will see everyone's results, and only they can "
        "hand the room back."
    ),
)
MAKER = Action(
    Typed("maker", "command"),
    Phrase("Choose the maker", "a button"),
    Phrase(
        'Choose who makes the code: a player, or "{computer}"',
        computer=Typed("computer, the computer", "word in a command, as in: maker computer"),
    ),
    argument=_ANY_NAME,
    needs=Phrase("It needs the room's leader, between matches."),
)
UNBAN = Action(
    Typed("unban", "command"),
    Phrase("Lift a ban", "a button"),
    Phrase("Let a banned person in again"),
    argument=_ANY_NAME,
    needs=Phrase("It needs the room's owner, and someone who is banned."),
)
PAUSE = Action(
    Typed("pause", "command"),
    Phrase("Pause", "a button"),
    Phrase("Stop all moves and clocks"),
    needs=Phrase("It needs the room's owner, during a round."),
)
RESUME = Action(
    Typed("resume", "command"),
    Phrase("Resume", "a button"),
    Phrase("Go on after a pause"),
    needs=Phrase(
        "It needs a pause, and the room's owner; anyone after ten minutes, or if the owner is away."
    ),
)
PRESENT = Action(
    Typed("present", "command"),
    Phrase("Present a board", "a button"),
    Phrase("Step through a finished board on every big screen"),
    argument=Phrase("NAME [ROUND]", "follows a command"),
    needs=Phrase("It needs the room's owner, and a round of this match that has ended."),
)
NAME = Action(
    Typed("name", "command"),
    Phrase("Name", "a button"),
    Phrase("Show or hide whose board you present"),
    needs=Phrase("It needs the room's leader, and a board that is being presented."),
)
SUMMARY = Action(
    Typed("summary", "command"),
    Phrase("Summary", "a button"),
    Phrase("Show who solved it, and which boards to discuss"),
    needs=Phrase("It needs the room's owner, after a race."),
)
SETTINGS = Action(
    Typed("settings", "command"),
    Phrase("Settings", "a button"),
    Phrase("Look over the rules and settings, and change them"),
    needs=_OWNER,
)
LOCK = Action(
    Typed("lock", "command"),
    Phrase("Lock the room", "a button"),
    Phrase("Let nobody else take a seat"),
    needs=_OWNER,
)
UNLOCK = Action(
    Typed("unlock", "command"),
    Phrase("Unlock the room", "a button"),
    Phrase("Let newcomers take seats"),
)
MUTE = Action(
    Typed("mute", "command"),
    Phrase("Mute the chat", "a button"),
    Phrase("Silence one person, or everyone else"),
    argument=_ANY_NAME,
    needs=Phrase("It needs the room's owner, and a chat that is not muted already."),
)
UNMUTE = Action(
    Typed("unmute", "command"),
    Phrase("Unmute the chat", "a button"),
    Phrase("Let one person chat again, or everyone"),
    argument=_ANY_NAME,
)
RULES = Action(
    Typed("rules", "command"),
    Phrase("Change the rules", "a button"),
    Phrase("Change the rule set"),
    argument=_NAME,
    needs=_OWNER_BETWEEN_MATCHES,
)
_SET = Typed("set", "command")
SET = Action(
    _SET,
    Phrase("Change the settings", "a button"),
    Phrase(
        'Change the game, as in "{set} {pegs} 5 {rounds} 3"',
        set=_SET,
        pegs=Typed("pegs", "setting, in one word"),
        rounds=Typed("rounds", "setting, in one word"),
    ),
    argument=Phrase("WHAT VALUE", "follows a command"),
    needs=_OWNER_BETWEEN_MATCHES,
)

EVERYWHERE = (BOARD, HELP, QUIT)
"""These work at every prompt, without being offered."""

ALL = tuple(value for value in globals().copy().values() if isinstance(value, Action))
"""Every action above. Its word can be typed at any prompt, which says why if it does not work."""

BY_WORD = {action.word: action for action in ALL}

"""What every room of a server shares."""

from secrets import token_bytes
from typing import TYPE_CHECKING, NamedTuple

from mastermind_server.clock import Clock
from mastermind_server.monitor import Monitor
from mastermind_server.people.cards import Cards
from mastermind_server.rooms.attempts import Attempts
from mastermind_server.storage.store import Store
from mastermind_shared.game.secret_codes import SecretSource, random_secret

if TYPE_CHECKING:  # Solo play starts without these.
    from mastermind_server.people.keeper import Keeper
    from mastermind_server.storage.records import Records


class Services(NamedTuple):
    store: Store
    clock: Clock
    secrets: SecretSource = random_secret
    computer_pause: float = 0.8
    """Seconds between a computer's guesses, so that people can follow them."""
    hosts: tuple[str, ...] = ()
    """The server's addresses on the LAN."""
    offers_evasion: bool = False
    """Only the server inside a solo game does, since each evasive clue takes a search."""
    monitor: Monitor = Monitor()
    attempts: Attempts | None = None
    """Where wrong passwords and cards are counted, if not in this process."""
    home_page: str | None = None
    """The address of the web page, if one is served."""
    computer_seed: str | None = None
    """Makes the computers' guesses repeatable, for a solo game that may be continued."""
    cards: Cards = Cards(token_bytes())
    """Without a stored key, its cards last only as long as this process."""
    records: "Records | None" = None
    """Where results are kept for people. A solo game in a terminal keeps its own."""
    keeper: "Keeper | None" = None
    """What writes to `records`. The lobby makes it."""

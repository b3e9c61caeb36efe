"""What every room of a server shares."""

from dataclasses import dataclass, field
from functools import cached_property
from secrets import token_bytes
from typing import TYPE_CHECKING

from mastermind_server.clock import Clock
from mastermind_server.monitor import Monitor
from mastermind_server.people.cards import Cards
from mastermind_server.rooms.attempts import Attempts
from mastermind_server.storage.store import Store
from mastermind_server.work.queue import WorkQueues
from mastermind_shared.game.secret_codes import SecretSource, random_secret

if TYPE_CHECKING:  # Solo play starts without these.
    from mastermind_server.people.keeper import Keeper
    from mastermind_server.storage.records import Records

_CARDS_OF_THIS_PROCESS = Cards(token_bytes())


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    secrets: SecretSource = random_secret
    computer_pause: float = 0.8
    """Seconds between a computer's guesses, so that people can follow them."""
    hosts: tuple[str, ...] = ()
    """The server's addresses on the LAN."""
    monitor: Monitor = field(default_factory=Monitor)
    attempts: Attempts | None = None
    """Where wrong passwords and cards are counted, if not in this process."""
    home_page: str | None = None
    """The address of the web page, if one is served."""
    public_url: str | None = None
    """The address that every invitation names, such as `https://games.example.org/`."""
    password_hash: str | None = field(default=None, repr=False)
    """Of the password that is asked of whoever opens something for others."""
    computer_seed: str | None = None
    """Makes the computers' guesses repeatable, for a solo game that may be continued."""
    cards: Cards = _CARDS_OF_THIS_PROCESS
    records: "Records | None" = None
    """Where results are kept for people. A solo game in a terminal keeps its own."""
    work: WorkQueues = field(default_factory=WorkQueues.on_threads)

    @cached_property
    def keeper(self) -> "Keeper | None":
        """What writes to `records`."""
        if self.records is None:
            return None
        from mastermind_server.people.keeper import Keeper

        return Keeper(self.store, self.records, self.work, self.clock, self.monitor)

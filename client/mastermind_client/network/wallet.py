"""Which card a session shows to which server. A card is never shown to another server."""

CARD_VARIABLE = "MASTERMIND_CARD"


class Wallet:
    """The cards that servers have given to this process. It saves nothing."""

    def __init__(self, named: str | None = None) -> None:
        """`named` is a card that the user gave, in its usual spelling."""
        self.named = named
        self.cards: dict[str, str] = {}
        """By the server's id."""

    def must_know_server(self) -> bool:
        """Whether `card_for` depends on the server, so that it is worth asking for its id."""
        return bool(self.cards)

    def card_for(self, server: str | None, *, to_play: bool) -> str | None:
        """The card to show, if there is one. `server` is None if its id is not known."""
        if self.named is not None and self.named not in self.cards.values():
            return self.named  # The user says that it is for this server.
        return None if server is None else self.cards.get(server)

    def keep(self, server: str, card: str, *, playing: bool) -> None:
        """A server has given this card, or accepted it."""
        self.cards[server] = card

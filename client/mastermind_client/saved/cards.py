"""This login's cards: one for each server and name, and a spare for each further window.

A window that plays holds its card, so two windows are two players. One that only watches holds
none, so it costs nobody theirs. The oldest free card is used, so that each window finds its own.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Self

from mastermind_client.network.wallet import Wallet
from mastermind_client.saved.record_folder import RecordFolder
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import tr
from mastermind_shared.room.names import likeness
from mastermind_shared.room.results import SavedFile
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.view import actions

_MARK_LENGTH = 6
"""In hex digits: enough to tell a login's cards apart, and far too few to find a card from."""


class SavedCard(SavedFile, frozen=True):
    server: str
    """The server's id, which is the same at any address."""
    name: str
    """The name that was asked for, before any numbering."""
    card: str


def saved_cards(server: str) -> list[SavedCard]:
    """The cards that a server has given to this login, oldest first, in use or not."""
    return [saved for saved in _folder().records().values() if saved.server == server]


def is_saved(card: str | None, server: str | None) -> bool:
    return server is not None and any(saved.card == card for saved in saved_cards(server))


def refuse_if_of_another_server(card: str, server: str | None) -> None:
    """Only a card that is saved here can be known for another server's."""
    for saved in _folder().records().values():
        if saved.card == card and saved.server != server:
            raise Refusal(
                "bad_card",
                tr(
                    "That card is from another server, so it was not sent to this one. Leave out "
                    "--card and MASTERMIND_CARD."
                ),
            )


def mark_of(card: str | None) -> str:
    """What another file may hold to refer to a card. Empty for no card."""
    if card is None:
        return ""
    return hashlib.sha256(card.encode()).hexdigest()[:_MARK_LENGTH]


class SavedCards(Wallet):
    """One window's use of the saved cards, until its `with` block ends.

    A card that the user named is not saved, since this may be someone else's machine.
    """

    def __init__(self, name: str, warn: Callable[[str], None], named: str | None = None) -> None:
        super().__init__(named)
        self._name = name
        self._warn = warn
        self._folder = _folder()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.release()

    def must_know_server(self) -> bool:
        if super().must_know_server():
            return True
        if self.named is not None:
            return self._path_of(self.named) is not None
        return any(map(self._has_my_name, self._folder.records().values()))

    def card_for(self, server: str | None, *, to_play: bool) -> str | None:
        card = super().card_for(server, to_play=to_play)
        if card is not None and card == self.named:
            refuse_if_of_another_server(card, server)
            return card
        if card is not None and (not to_play or self._hold(card)):
            return card
        card = self._hold_oldest_free(server)
        if not to_play:
            self._folder.release()
        return card

    def all_for(self, server: str) -> list[str]:
        """The card that the user named, or else this name's, oldest first, in use or not."""
        if self.named is not None:
            refuse_if_of_another_server(self.named, server)
            return [self.named]
        return [saved.card for saved in saved_cards(server) if self._has_my_name(saved)]

    def keep(self, server: str, card: str, *, playing: bool) -> None:
        is_new = card not in (self.named, self.cards.get(server)) and self._path_of(card) is None
        super().keep(server, card, playing=playing)
        if is_new:
            self._save(SavedCard(server, self._name, card))
        if playing:
            self._hold(card)
        else:
            self._folder.release()

    def take_up(self, server: str | None, mark: str) -> None:
        """A token has got a seat back. Go on with the card that the seat was taken with."""
        if server is None:
            return
        for card in [self.named, *(saved.card for saved in saved_cards(server))]:
            if card is not None and mark_of(card) == mark:
                self.keep(server, card, playing=True)
                return

    def _hold(self, card: str) -> bool:
        """Keep other windows from using a card. False if one of them has it."""
        path = self._path_of(card)
        return path is None or self._folder.claim(path)

    def _hold_oldest_free(self, server: str | None) -> str | None:
        for path, saved in self._folder.records().items():
            if saved.server == server and self._has_my_name(saved) and self._folder.claim(path):
                return saved.card
        return None

    def _save(self, saved: SavedCard) -> None:
        self._folder.release()  # Or the new card would be written over the one that is held.
        try:
            self._folder.save(saved)
        except StorageError as error:
            advice = tr(
                'You can play, but your card is not saved. Type "{card}" to see it.',
                card=actions.CARD.typed,
            )
            self._warn(f"{error} {advice}")

    def _has_my_name(self, saved: SavedCard) -> bool:
        return likeness(saved.name) == likeness(self._name)

    def _path_of(self, card: str) -> Path | None:
        records = self._folder.records()
        return next((path for path, saved in records.items() if saved.card == card), None)


def _folder() -> RecordFolder[SavedCard]:
    return RecordFolder(data_folder() / "cards", SavedCard)

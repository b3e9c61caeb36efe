"""What a club needs of the lobby, which lies above it."""

from typing import Protocol

from mastermind_shared.clubs.pages.lesson import ClubRoom


class OpenRooms(Protocol):
    async def codes(self, club: str) -> list[str]:
        """Those of the club's rooms, the newest first."""

    async def describe_all(self, club: str) -> list[ClubRoom]:
        """The newest first."""

    async def describe(self, club: str, code: str) -> ClubRoom | None:
        """None unless the club has such a room."""

    async def rename(self, club: str, person: str, name: str) -> None: ...

    async def remove(self, club: str, person: str) -> None: ...

    async def ask_for_card(self, club: str, person: str) -> None:
        """Keep a person's seats, but let nobody use them without showing a card afresh."""

    async def close(self, club: str, code: str) -> None:
        """Returns once its results are kept."""

    async def keep_results(self, club: str) -> None:
        """Wait a moment for its rooms' latest results to be kept."""

"""The shelf that is a record, so that an activity goes on from any connection, at any node."""

from mastermind_server.people import formats
from mastermind_server.people.caller import Caller
from mastermind_server.people.kept_value import KeptValue, progress_id
from mastermind_server.storage.records import KeptRecord, RecordId
from mastermind_server.views.activities.shelf import Shelf
from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.by_hand.assist import Assist
from mastermind_shared.activities.by_hand.maker import CodeInYourHead
from mastermind_shared.activities.lessons.course import Course
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.activities.training import Training
from mastermind_shared.protocol.fields import Time
from mastermind_shared.room.results import SavedFile

_KEPT = Course | Puzzles | Training | Assist | CodeInYourHead | Breaking | OnePuzzle | OneLesson


class StoredActivity(SavedFile, frozen=True):
    """A stored format, and so are the names and the fields of these activities."""

    activity: _KEPT
    started: Time


async def kept_activity(caller: Caller, name: str) -> Activity | None:
    stored = await KeptValue(caller, progress_id(caller, name), StoredActivity).read()
    return None if stored is None else stored.activity


class KeptShelf(Shelf):
    """Nothing is stored until the first move. A subclass says how its activity begins."""

    game_key = ""
    """The key under which a finished `Breaking` joins the person's games. It starts with "g-"."""
    keeps_a_game_with_no_guess = False

    def __init__(self, caller: Caller, id: RecordId) -> None:
        self.caller = caller
        self._value = KeptValue(caller, id, StoredActivity)
        self._latest: StoredActivity | None = None

    async def first(self) -> Activity:
        """It must be the same each time, or a reload would change it."""
        raise NotImplementedError

    async def heading(self, activity: Activity) -> bytes:
        """What a list needs of this state."""
        return b""

    async def take(self) -> Activity:
        self._latest = await self._value.read() or self._starting(await self.first())
        return self._latest.activity

    async def start_afresh(self, activity: Activity) -> None:
        """Put a new activity in the place of the one that was taken."""
        await self._value.write(self._starting(activity))

    async def put(self, activity: Activity) -> None:
        assert self._latest is not None and isinstance(activity, _KEPT)
        if activity == self._latest.activity:
            return
        stored = StoredActivity(activity, self._latest.started)
        games = await self._new_games(stored)
        await self._value.write(stored, *games, heading=await self.heading(activity))
        self._latest = stored
        if games:
            self.caller.keeper.grading.wake()

    def _starting(self, activity: Activity) -> StoredActivity:
        assert isinstance(activity, _KEPT)
        return StoredActivity(activity, started=self.caller.clock.now())

    async def _new_games(self, stored: StoredActivity) -> list[KeptRecord]:
        """The game that this step finishes, if any. The first result under its key stands."""
        caller, activity = self.caller, stored.activity
        if not (isinstance(activity, Breaking) and activity.is_finished):
            return []
        if not (activity.guesses or self.keeps_a_game_with_no_guess):
            return []
        id = formats.id_of_key(caller.person, self.game_key)
        if await caller.records.read([id]):
            return []
        result = activity.result(formats.OWN_NAME, stored.started, caller.clock.now())
        return [formats.record_of(id, formats.game_body(result), address=caller.peer.address)]

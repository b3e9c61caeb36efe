"""Where an activity stays between its steps."""

from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.picture import Ending


class Shelf:
    """This one keeps nothing, so its activity ends with the connection. Others use the records."""

    title = ""
    """What to call the board, if not what the activity calls it."""
    is_plain = False
    """Whether the client knows the rules, and so is sent the activity's own view."""

    async def take(self) -> Activity:
        """The latest state, or else the first."""
        raise NotImplementedError

    async def prepared(self, activity: Activity) -> Activity:
        """The state, with whatever it needs from the person's records before it goes on."""
        return activity

    async def put(self, activity: Activity) -> None:
        """Raises `Outdated` if another connection has put a state here since this one's last."""

    async def ending(self, activity: Activity) -> Ending | None:
        """What to show under the board, if the activity is finished."""
        return None

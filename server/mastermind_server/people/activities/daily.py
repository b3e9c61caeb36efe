"""The code of the day. Each day's game is a record of its own, so it is played once."""

from datetime import UTC, date, datetime, timedelta

from mastermind_server.people.activities.kept import KeptShelf, StoredActivity
from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import GAME, OWN_NAME
from mastermind_server.people.kept_value import progress_id, value_of
from mastermind_server.people.own_games import OwnGames
from mastermind_server.storage.records import Listed, RecordId
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.picture import Ending, WayOn
from mastermind_shared.errors import Refusal
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.secret_codes import daily_seed, seeded_secrets
from mastermind_shared.language import tr
from mastermind_shared.stats.daily import Dailies
from mastermind_shared.view import daily as words
from mastermind_shared.view.kept.lists import DAILY_KEY
from mastermind_shared.view.prose import Remark

_TIME_ZONES = (timedelta(hours=-12), timedelta(hours=14))
"""The one that is furthest behind, and the one that is furthest ahead."""
_LONGEST_BREAK = 2 * 3600.0
"""For so many seconds after its last move, yesterday's game is carried on with."""


async def open_daily(caller: Caller, today: date | None, host: ActivityHost) -> None:
    """`today` is the date on the person's own device."""
    if today is None:
        raise Refusal("bad_input", 'The daily code needs a "day", such as "2027-01-31".')
    if not await _is_under_way(caller, today):
        _require_today_somewhere(caller, today)
    yesterday = today - timedelta(days=1)
    if await _is_under_way(caller, yesterday):
        await host.open(DailyShelf(caller, yesterday, today), words.begun_yesterday())
    else:
        await host.open(DailyShelf(caller, today, today))


class DailyShelf(KeptShelf):
    keeps_a_game_with_no_guess = True

    def __init__(self, caller: Caller, day: date, today: date) -> None:
        super().__init__(caller, _id_of(caller, day))
        self.title = tr("Today's code") if day == today else tr("Yesterday's code")
        self.game_key = f"{DAILY_KEY}{day}"
        self._day = day
        self._today = today

    async def first(self) -> Activity:
        nth_secret = seeded_secrets(daily_seed(self._day.isoformat()))
        return Breaking(game=Game(Rules()), secret=nth_secret(Rules(), 1), offers_hints=True)

    async def ending(self, activity: Activity) -> Ending | None:
        if not (isinstance(activity, Breaking) and activity.is_finished):
            return None
        caller = self.caller
        headings = await caller.records.headings(caller.person, GAME)
        dailies = await caller.paperwork(lambda: self._dailies_among(headings))
        result = activity.result(OWN_NAME, started=0, ended=0)  # What is shared has no times.
        lines = [words.streak(dailies)]
        if self._day not in dailies.days:
            refusal = await caller.records.refusal(caller.person, GAME, caller.peer.address)
            lines.append(Remark(str(refusal), "bad") if refusal else words.not_kept())
        share = "\n".join(words.shareable(result, self._day.isoformat()))
        statistics = WayOn(tr("Your statistics"), "/stats")
        if self._day != self._today:
            today = WayOn(tr("Play today's code"), "/daily")
            return Ending(lines=lines, share=share, links=(today, statistics))
        home_page = caller.peer.home_page()
        return Ending(
            lines=[*lines, words.come_back()],
            share=share,
            share_url=None if home_page is None else f"{home_page}daily",
            links=(statistics,),
        )

    def _dailies_among(self, headings: list[Listed]) -> Dailies:
        games = OwnGames.of([each for each in headings if each.key.startswith(DAILY_KEY)])
        return Dailies.of(games.in_order_of_play, self._today)


def _require_today_somewhere(caller: Caller, day: date) -> None:
    now = datetime.fromtimestamp(caller.clock.now(), UTC)
    earliest, latest = ((now + offset).date() for offset in _TIME_ZONES)
    if not earliest <= day <= latest:
        raise Refusal(
            "bad_input",
            tr(
                "Your device says that today is {day}, but this server says {server_day}. "
                "Check the date on both, and then try again.",
                day=day,
                server_day=now.date(),
            ),
        )


def _id_of(caller: Caller, day: date) -> RecordId:
    return progress_id(caller, f"daily-{day}")


async def _is_under_way(caller: Caller, day: date) -> bool:
    id = _id_of(caller, day)
    record = (await caller.records.read([id])).get(id)
    if record is None or caller.clock.now() - record.at > _LONGEST_BREAK:
        return False
    activity = value_of(record, StoredActivity).activity
    return isinstance(activity, Breaking) and not activity.is_finished

"""The code of the day is the terminal's, goes by the device's date, and counts once."""

from datetime import UTC, datetime

import pytest

from mastermind_server.storage.records import RECORD_LIMITS
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.secret_codes import seeded_secrets
from tests.support.history import result_of
from tests.support.kept import failing_writes, keep_games
from tests.support.playing import Phone, lasting
from tests.support.programs import run

DAY = "2027-01-06"
NEXT_DAY = "2027-01-07"


def code_of(day):
    return seeded_secrets(f"daily {day}")(Rules(), 1)


def set_time(stage, time):
    stage.clock.time = datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp()


@pytest.fixture
async def stage(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    set_time(stage, f"{DAY} 12:00")
    return stage


async def play(phone, day, *guesses):
    """The last reply."""
    await phone.open("daily", day=day)
    return [await phone.act(guess) for guess in guesses][-1]


def lines(reply):
    return " ".join(line["text"] for line in reply["ending"]["lines"])


async def games(phone):
    return (await phone.ask("list_kept"))["games"]


async def calendar(phone, today):
    weeks = (await phone.ask("show_stats", today=today))["daily"]["weeks"]
    days = {day["day"]: day["outcome"] for week in weeks for day in week}
    return {day: outcome for day, outcome in days.items() if outcome != "unplayed"}


@pytest.mark.thorough
async def test_the_same_guesses_give_the_terminal_s_result_to_share(stage):
    guesses = ("RRYY", "BBGG", "PWPW", code_of(DAY))
    ending = (await play(await Phone.of(stage), DAY, *guesses))["ending"]
    share = ending["share"]
    assert "Mastermind daily" not in str(ending["lines"])
    assert share.startswith(f"Mastermind daily {DAY}, classic: 4/10\n")
    printed = run("daily", "--date", DAY, input="\n".join(guesses) + "\n")
    assert share in printed or share.translate(str.maketrans("●○·", "xo-")) in printed


async def test_it_goes_on_from_any_device_through_a_restart_and_counts_once(stage):
    phone = await Phone.of(stage)
    begun = await play(phone, DAY, "RRYY")
    assert code_of(DAY) not in str(phone.wire.messages)
    await stage.restart()
    phone, laptop = await Phone.of(stage, phone.card), await Phone.of(stage, phone.card)
    for device in (phone, laptop):
        assert lasting(await device.open("daily", day=DAY)) == lasting(begun)

    won = await phone.act(code_of(DAY))
    assert "Your streak is 1 day." in lines(won) and ": 2/10\n" in won["ending"]["share"]
    assert (await phone.act(action="review"))["page"]["title"] == "Review"
    assert lasting(await laptop.act("BBGG")) == lasting(won)
    assert lasting(await laptop.open("daily", day=DAY, afresh=True)) == lasting(won)
    assert [game["summary"] for game in await games(phone)] == ["You played the daily code."]


async def test_a_last_guess_that_cannot_be_stored_can_be_made_again(stage):
    phone = await Phone.of(stage)
    await phone.open("daily", day=DAY)
    with failing_writes(stage):
        assert await phone.wire.attempt("act", text=code_of(DAY)) == "storage_failed"
    assert await games(phone) == []
    assert ": 1/10" in (await phone.act(code_of(DAY)))["ending"]["share"]
    assert len(await games(phone)) == 1


@pytest.mark.parametrize(
    ("time", "days"),
    [("09:59", ["05", "06"]), ("10:00", ["05", "06", "07"]), ("12:00", ["06", "07"])],
)
async def test_a_day_must_be_today_somewhere(stage, time, days):
    set_time(stage, f"{DAY} {time}")
    phone = await Phone.of(stage)
    for day in ("04", "05", "06", "07", "08"):
        refusal = await phone.refusal("open_activity", name="daily", day=f"2027-01-{day}")
        assert refusal == (None if day in days else "bad_input")
    assert await phone.refusal("open_activity", name="daily") == "bad_input"


@pytest.mark.parametrize("day_asked_for", [DAY, NEXT_DAY])
async def test_a_game_begun_before_the_last_midnight_on_earth_is_finished(stage, day_asked_for):
    phone = await Phone.of(stage)
    set_time(stage, f"{NEXT_DAY} 11:58")
    await play(phone, DAY, "RRYY")
    set_time(stage, f"{NEXT_DAY} 12:03")
    won = await play(await Phone.of(stage, phone.card), day_asked_for, code_of(DAY))
    assert won["ending"]["share"].startswith(f"Mastermind daily {DAY}, classic: 2/10")
    assert won["ending"]["share_url"] is None  # That address has another code by now.
    assert "streak is 2 days" in lines(await play(phone, NEXT_DAY, code_of(NEXT_DAY)))


async def test_a_game_that_was_left_yesterday_does_not_hold_up_today_s(stage):
    phone = await Phone.of(stage)
    await play(phone, DAY, "RRYY")
    set_time(stage, f"{NEXT_DAY} 08:00")
    assert (await phone.open("daily", day=NEXT_DAY))["board"]["rows"] == []


async def test_giving_up_at_once_ends_the_streak_and_shows_in_the_calendar(stage):
    phone = await Phone.of(stage)
    await play(phone, DAY, code_of(DAY))
    await phone.open("daily", day=NEXT_DAY)
    lost = await phone.act(action="resign")
    assert "Your streak is 0 days. Your best is 1 day." in lines(lost)
    assert lost["ending"]["share"].endswith("X/10")
    assert await calendar(phone, NEXT_DAY) == {DAY: "solved", NEXT_DAY: "unsolved"}


async def test_a_hint_is_owned_up_to(stage):
    phone = await Phone.of(stage)
    await phone.open("daily", day=DAY)
    await phone.act(action="hint")
    assert ": 1/10, 1 hint\n" in (await phone.act(code_of(DAY)))["ending"]["share"]


async def test_deleting_the_game_gives_no_second_try(stage):
    phone = await Phone.of(stage)
    await play(phone, DAY, code_of(DAY))
    await phone.ask("delete_kept", key=f"g-daily-{DAY}")
    assert "does not count" in lines(await phone.open("daily", day=DAY))


async def test_a_full_card_refuses_the_first_guess(make_stage):
    limits = RECORD_LIMITS._replace(of_a_kind=1)
    stage = await make_stage(False, records=SqliteRecords(limits=limits))
    set_time(stage, f"{DAY} 12:00")
    phone = await Phone.of(stage)
    await play(phone, DAY, code_of(DAY))
    await phone.open("daily", day=NEXT_DAY)
    assert await phone.wire.attempt("act", text="RRYY") == "records_full"


async def test_the_ending_says_so_if_there_was_no_room_for_the_game(make_stage):
    limits = RECORD_LIMITS._replace(of_a_kind=1)
    stage = await make_stage(False, records=SqliteRecords(limits=limits))
    set_time(stage, f"{DAY} 12:00")
    holder = stage.lobby.services.cards.new()
    await keep_games(stage.records, holder.person, [result_of("RWGG")])
    won = await play(await Phone.of(stage, holder.card), DAY, code_of(DAY))
    assert "new ones are not kept" in lines(won)


async def test_an_old_game_cannot_be_finished_to_mend_a_streak(stage):
    phone = await Phone.of(stage)
    await play(phone, DAY, "RRYY")
    set_time(stage, f"{NEXT_DAY} 20:00")
    assert await phone.refusal("open_activity", name="daily", day=DAY) == "bad_input"

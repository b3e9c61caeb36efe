import pytest
from msgspec import UNSET
from msgspec.structs import replace

from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.matches.folder import save_match, saved_match_files
from mastermind_client.saved.matches.reading import read_match
from mastermind_client.saved.matches.recorder import keep_matches
from mastermind_client.saved.past_games import all_saved, boards_of, past_games
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.commands import (
    Ban,
    Create,
    EndRound,
    Guess,
    HandOver,
    Join,
    Rename,
    Start,
)
from mastermind_shared.protocol.events import RoundEnded
from tests.support.history import fail
from tests.support.rooms import eventually


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False)


@pytest.fixture
async def ada(stage):
    """She owns a room whose matches have two rounds, and breaks the computer's code."""
    return await stage.session(Create(name="Ada", role="breaker", settings={"rounds": 2}))


@pytest.fixture
async def bo(stage, ada):
    return await stage.session(Join(ada.table.room, name="Bo"))


async def play_round(stage, *sessions):
    """The first session starts it, and needs one guess. The next needs two."""
    await stage.wait(5)
    await sessions[0].request(Start())
    number = sessions[0].table.round.number
    for misses, session in enumerate(sessions):
        for turn, code in enumerate(["RRYY"] * misses + ["RWGG"], start=1):
            await session.request(Guess(number, turn, code))
    for session in sessions:
        await session.until(lambda session=session: session.table.live is None)


def saved():
    return [read_match(path) for path in saved_match_files()]


def rounds_saved():
    return [match.rounds for match in saved()]


async def test_each_round_is_saved_as_it_ends_and_a_rematch_gets_its_own_file(stage, ada, bo):
    keep_matches(ada, fail)
    for expected in ([1], [2], [2, 1]):
        await play_round(stage, ada, bo)
        assert rounds_saved() == expected


async def test_a_round_is_saved_before_it_is_shown(stage, ada):
    saved_when_shown = []

    def show(event, before):
        if isinstance(event, RoundEnded):
            saved_when_shown.append(rounds_saved())

    ada.listeners.append(show)
    keep_matches(ada, fail)
    await play_round(stage, ada)
    assert saved_when_shown == [[1]]


async def test_accuracy_is_added_to_the_file(stage, ada, bo):
    keep_matches(ada, fail)
    await play_round(stage, ada, bo)
    await eventually(lambda: saved()[0].results[0].accuracy is not UNSET)
    assert all(0 < result.accuracy <= 100 for result in saved()[0].results)


async def test_a_guest_saves_nothing_until_the_room_is_theirs_and_then_all(stage, ada, bo):
    keep_matches(bo, fail)
    for _ in range(3):
        await play_round(stage, ada, bo)
    assert rounds_saved() == []
    await ada.leave()
    await bo.until(lambda: bo.table.is_owner(bo.seat))
    assert rounds_saved() == [2, 1]


async def test_an_owner_who_comes_back_from_a_crash_doubles_nothing(stage, ada, bo):
    keep_matches(ada, fail)
    await play_round(stage, ada, bo)
    ada.listeners.clear()
    await play_round(stage, ada, bo)
    await ada.close()
    again = await stage.session(Join(ada.table.room, token=ada.token))
    keep_matches(again, fail)
    assert rounds_saved() == [2]


async def test_a_late_joiner_who_inherits_the_room_saves_the_matches_before_they_came(stage, ada):
    for _ in range(3):
        await play_round(stage, ada)
    bo = await stage.session(Join(ada.table.room, name="Bo"))
    earlier = len(bo.table.past_matches)
    assert earlier > 0
    keep_matches(bo, fail)
    await ada.leave()
    await eventually(lambda: len(saved_match_files()) > earlier)
    assert sum(rounds_saved()) == bo.table.round.number


async def test_a_former_owner_who_returns_goes_on_saving(stage, ada):
    bo = await stage.connect()
    await bo.do("join", room=ada.table.room, name="Bo")
    cy = await stage.session(Join(ada.table.room, name="Cy"))
    await ada.leave()
    await bo.do("set_role", role="spectator")
    await stage.drop(bo)
    await stage.wait(61)
    await play_round(stage, cy)
    back = await stage.session(Join(cy.table.room, token=bo.seated["token"]))
    assert back.table.owner == cy.seat
    keep_matches(back, fail)
    await eventually(lambda: sum(rounds_saved()) == cy.table.round.number)


async def test_a_round_that_the_server_lost_is_replaced_by_its_replay(make_stage):
    stage = await make_stage()
    ada = await stage.session(Create(name="Ada", role="breaker"))
    keep_matches(ada, fail)
    await play_round(stage, ada)
    kept = ada.table.seq
    await play_round(stage, ada)
    await stage.restart(lose={ada.table.room: kept})
    await ada.until(lambda: ada.connected and len(ada.table.played) == 1)
    assert rounds_saved() == [2]
    await play_round(stage, ada)
    (match,) = saved()
    assert (match.rounds, match.ended) == (2, stage.clock.now())


async def test_a_folder_that_cannot_be_written_warns_once(stage, ada, home):
    home.mkdir()
    (home / "matches").touch()
    warnings = []
    keep_matches(ada, warnings.append)
    for _ in range(2):
        await play_round(stage, ada)
    (warning,) = warnings
    assert "type export" in warning


async def test_boards_are_found_by_match_round_and_name_and_each_once(stage, ada, bo):
    keep_matches(ada, fail)
    keep_history(ada, fail, room=ada.table.room)
    for _ in range(3):
        await play_round(stage, ada, bo)

    latest, first = [item for item in all_saved(fail) if hasattr(item, "players")]
    assert (latest.rounds, len(first.rounds)) == ({1: ["Ada", "Bo"]}, 2)
    boards = [(game.round, game.player, game.guesses) for game in boards_of(first)]
    assert boards == [(1, "Ada", 1), (1, "Bo", 2), (2, "Ada", 1), (2, "Bo", 2)]
    assert len(past_games(None, Rules(), "ada", None, fail)) == 3
    assert len(past_games(None, Rules(), "bo", 1, fail)) == 2


async def test_with_no_games_of_ones_own_the_latest_board_comes_first(stage, ada):
    keep_matches(ada, fail)
    for _ in range(2):
        await play_round(stage, ada)
    assert [game.round for game in past_games(None, Rules(), None, None, fail)] == [2, 1]


async def test_a_saved_match_names_its_persons(stage, ada, bo):
    keep_matches(ada, fail)
    for _ in range(3):
        await play_round(stage, ada, bo)
    first, second = saved()
    assert first.people == second.people and len(set(first.people.values())) == 2


@pytest.mark.parametrize(
    ("command", "name"), [(Ban("Bo"), "Removed player"), (Rename("Bo", "Robert"), "Robert")]
)
async def test_a_new_name_reaches_every_saved_match_and_its_replay(stage, ada, bo, command, name):
    keep_matches(ada, fail)
    for _ in range(3):
        await play_round(stage, ada, bo)
    await ada.request(command)
    assert [[line.name for line in match.standings] for match in saved()] == [["Ada", name]] * 2
    assert not any(b'"Bo"' in path.read_bytes() for path in saved_match_files())
    assert [game.open().board.solved for game in past_games(None, Rules(), name, None, fail)] == [
        True
    ] * 3
    await eventually(lambda: all(each.results[0].accuracy is not UNSET for each in saved()))


async def test_an_owner_who_was_away_for_a_ban_takes_the_name_off_on_returning(stage, ada, bo):
    keep_matches(ada, fail)
    for _ in range(3):
        await play_round(stage, ada, bo)
    ada.listeners.clear()
    await ada.request(Ban("Bo"))
    await ada.close()
    keep_matches(await stage.session(Join(ada.table.room, token=ada.token)), fail)
    assert [match.standings[1].name for match in saved()] == ["Removed player"] * 2
    assert [len(match.people) for match in saved()] == [2, 2]


async def test_an_owner_who_returns_learns_the_persons(stage):
    ada = await stage.session(Create(name="Ada", role="breaker"))
    await play_round(stage, ada)
    await ada.close()
    again = await stage.session(Join(ada.table.room, token=ada.token))
    keep_matches(again, fail)
    await eventually(lambda: len(saved()[0].people) == 1)


async def test_a_ban_reaches_the_opponents_in_the_owners_own_games(stage, ada, bo):
    keep_history(ada, fail, room=ada.table.room)
    for _ in range(3):
        await play_round(stage, ada, bo)
    await ada.request(Ban("Bo"))
    games = [path.read_text("utf-8") for path in games_folder().glob("*.json")]
    assert len(games) == 3
    assert all('"Removed player"' in game and '"Bo"' not in game for game in games)


async def test_a_leader_who_hands_the_room_on_saves_only_new_names_until_it_comes_back(stage):
    ada = await stage.session(Create(name="Ada", role="spectator"))
    bo = await stage.session(Join(ada.table.room, name="Bo"))
    cy = await stage.session(Join(ada.table.room, name="Cy"))
    keep_matches(ada, fail)

    async def play(leader):
        await stage.wait(5)
        await leader.request(Start())
        await leader.request(EndRound(leader.table.round.number))

    await play(ada)
    await ada.request(HandOver(bo.seat))
    await play(bo)
    await bo.request(Rename("Cy", "Cyrus"))
    await ada.until(lambda: ada.table.name(cy.seat) == "Cyrus")
    assert rounds_saved() == [1] and saved()[0].standings[1].name == "Cyrus"
    await bo.request(HandOver(ada.seat))
    await ada.until(lambda: ada.table.is_leader(ada.seat))
    assert rounds_saved() == [2]


async def test_a_later_copy_with_no_persons_keeps_those_that_are_saved(stage, ada, bo):
    keep_matches(ada, fail)
    await play_round(stage, ada, bo)
    (path,), (first,) = saved_match_files(), saved()
    save_match(path, replace(first, people={}, seq=first.seq + 1))
    assert [(match.seq, match.people) for match in saved()] == [(first.seq + 1, first.people)]

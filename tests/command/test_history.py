import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from mastermind import Rules
from mastermind_shared.game.secret_codes import seeded_secrets
from tests.support.programs import LOOPBACK, run

FIRST, SECOND = (seeded_secrets("lesson")(Rules(), game) for game in (1, 2))


def solo(typed, *flags, **options):
    return run("solo", "--seed", "lesson", *flags, input=typed, **options)


def stats():
    return json.loads(run("stats", "--json"))


@pytest.mark.thorough
def test_stats_count_seeded_and_networked_games_but_not_practice():
    solo(f"rrrr\n{FIRST}\ny\nrrrr\nresign\n")
    run("solo", "--secret", "rwgg", input="rwgg\n")
    run("host", *LOOPBACK, "--role", "breaker", "--rules", "bulls", input="\nresign\n")
    solo("4\n", "--role", "maker")
    totals = stats()
    assert (totals["games"], totals["guesses"], totals["made"]) == (3, 3, 1)
    assert totals["average"] == 1
    assert totals["rules"]["classic"]["histogram"] == {"2": 1}
    assert re.search(
        r"classic: 2 games, 3 guesses, average 6.50, won 50%, streak 0 \(best 1\)\n.*4.34",
        run("stats"),
    )


def test_several_processes_at_once_lose_no_game():
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(solo, ["resign\ny\n" * 4] * 5))
    assert stats()["games"] == 20


def test_an_interrupted_game_is_continued_once_and_the_series_goes_on(programs):
    game = programs.piped("solo", "--seed", "lesson")
    game.type(f"{FIRST}\ny\nrrrr\nhint")
    game.shows("codes fit")
    game.kill()
    assert "Guess #1" in solo("")
    output = run("solo", "--continue", input=f"{SECOND}\n")
    assert re.search(r"(?s)RRRR.*Guess #2.*2 guesses \(1 hint\)", output)
    assert "no unfinished game" in run("solo", "--continue", status=1)
    assert stats()["guesses"] == 3


def test_a_game_scored_by_hand_is_continued_too():
    assert "--continue" in solo("1 0\n", "--role", "maker")
    assert "I got it in 2 guesses" in run("solo", "--continue", input="4\n")


def test_replay_and_review_default_to_the_last_game():
    assert "No game is saved yet" in run("replay", status=1)
    solo(f"rrrr\n{FIRST}\n")
    replay = run("replay", "--details")
    assert re.search(f"(?s)RRRR.*1,296 codes before.*Lost.*The code was {FIRST}.*Par", replay)
    assert len(json.loads(run("review", "--json"))["guesses"]) == 2


def test_replay_steps_both_ways_through_an_export(programs, tmp_path):
    solo(f"rrrr\n{FIRST}\nexport {tmp_path / 'my game.json'}\n")
    replay = programs.terminal("replay", tmp_path / "my game.json")
    replay.shows("Guess 1 of 2")
    replay.press("\x1b[C")
    replay.shows(f"(?s)The code was {FIRST}.*Guess 2 of 2")
    replay.press("\x1b[D")
    replay.shows("Guess 1 of 2")


def test_the_daily_puzzle_is_the_dates_and_its_result_spoils_nothing():
    secret = seeded_secrets("daily 2027-01-31")(Rules(), 1)
    daily = ("daily", "--date", "2027-01-31", "--ascii")
    run(*daily, input="rrrr\n")
    shared = run(*daily, input=f"{secret}\n").partition("Mastermind daily")[2]
    assert re.fullmatch(r" 2027-01-31, classic: 2/10\n[xo-]{4}\nxxxx\n", shared)
    again = run(*daily, "--guesses", 11, input=f"{secret}\n")
    assert "practice" in again and again.endswith(shared)
    assert stats()["games"] == 1


def test_an_unwritable_folder_warns_and_plays_on(tmp_path):
    (tmp_path / "file").touch()
    output = solo(f"rrrr\n{FIRST}\n", env={"MASTERMIND_HOME": str(tmp_path / "file")})
    assert "Cannot save" in output and "You got it!" in output


@pytest.mark.parametrize(
    "content", [b"\xff\x00 not JSON", b'{"version":99}', b'{"version":1,"forms":7}']
)
def test_damaged_or_newer_files_are_reported_and_kept(home, content):
    spoiled = [home / name for name in ("choices.json", "games/1.json", "unfinished/1.json")]
    for path in spoiled:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    assert "The code was" in run(input="solo\nrrrr\nresign\nn\nquit\n")
    assert re.search("(?s)left as it is.*classic: 1 game", run("stats"))
    assert [path.read_bytes() for path in spoiled] == [content] * 3

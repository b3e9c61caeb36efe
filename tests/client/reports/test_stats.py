from datetime import date, datetime

import pytest

from mastermind_client.reports.stats.data import stats_data
from mastermind_client.reports.stats.page import stats_page
from mastermind_client.saved.history.accuracy import grade, ungraded
from mastermind_client.terminal.line.plain import plain
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.panels.page import draw_page
from mastermind_shared.stats.opponents import Opponent
from mastermind_shared.stats.record import PlayerRecord
from tests.support.history import SECRET, counted_games, open_index, save

TODAY = date(2027, 1, 6)


def record():
    return PlayerRecord.of(counted_games(), TODAY)


def text():
    return "\n".join(plain(line) for line in stats_page(record()).lines)


def test_no_games(home):
    assert text() == "No games yet."
    assert not home.exists()


def test_giving_up_does_not_improve_the_average_that_is_shown():
    for _ in range(3):
        save("RRYY")
    assert "3 games, 3 guesses, average 11.00" in text()
    assert "average 1.00" not in text()
    data = stats_data(record())
    assert (data["average"], data["average_score"]) == (1, 11)


def test_helped_games_stand_apart_and_set_no_personal_best():
    save("RRYY", "BBGG", SECRET, seconds=75)
    save(SECRET, hints=2, seconds=5)
    save(seconds=1)
    assert "On your own: 2 games, won 1, average 7.00" in text()
    assert "With help: 1 game, won 1, average 1.00" in text()
    assert "Personal bests: 3 guesses, time 1:15" in text()


def test_accuracy_and_the_most_common_mistake_appear_once_games_are_graded():
    save("RRYB", "RRYB", "RRYB", SECRET)
    save("RRYB", SECRET)
    assert "still to come for 2 games" in text()
    index = open_index()
    grade(index, ungraded(index.entries))
    assert "Most common mistake: playing the same guess again (2 times)." in text()
    assert "Accuracy (higher is better)" in text() and "still to come" not in text()
    charts = stats_data(record())["rules"]["classic"]["charts"]
    assert charts["accuracy"]["values"] == [entry.accuracy for entry in index.entries]


def test_the_chart_has_a_column_for_each_game():
    for wrong_guesses in (7, 4, 1):
        save(*["BBBB"] * wrong_guesses, SECRET)
    assert "    8 ##\n    6 ##..\n    4 ####\n    2 ######\n" in text()


@pytest.mark.parametrize("width", [40, 80])
def test_a_long_history_is_averaged_into_a_chart_that_fits(width):
    for _ in range(58):
        save("RRYY", "BBGG", "PPWW", SECRET)
    save(SECRET)
    chart = stats_data(record())["rules"]["classic"]["charts"]["guesses"]
    assert (chart["games_each"], chart["values"]) == (2, [4] * 29 + [2.5])
    lines, _ = draw_page(stats_page(record()), 0, Size(width, 100), ascii=False)
    drawn = "\n".join("".join(span.text for span in line) for line in lines)
    assert f"1 {'█' * 30 * (width // 40)} " in drawn


def play_daily(guess, day, at=None):
    save(guess, day=day, ended=datetime.fromisoformat(at or f"{day} 12:00").timestamp())


def test_only_a_puzzle_played_on_its_own_day_counts_toward_a_streak():
    play_daily(SECRET, "2027-01-01")
    play_daily(SECRET, "2027-01-02", at="2027-01-03 09:00")
    play_daily(SECRET, "2027-01-03")
    play_daily(SECRET, "2027-01-04", at="2027-01-03 13:00")
    play_daily(SECRET, "2027-01-05", at="2027-01-06 00:00:30")  # It began before midnight.
    play_daily(SECRET, "2027-01-06")
    play_daily(SECRET, "2027-01-07", at="2027-01-06 13:00")
    assert "streak 2 days (best 2)" in text()
    assert " 1*  2+  3*\n  Jan  4+  5*  6*\n  * solved, + solved on another day" in text()
    daily = stats_data(record())["daily"]
    assert (daily["streak"], daily["best_streak"], len(daily["days"])) == (2, 2, 7)


def test_the_daily_streak_waits_for_today_and_ends_with_a_gap_or_a_loss():
    for day in ("2026-12-30", "2026-12-31", "2027-01-01", "2027-01-04", "2027-01-05"):
        play_daily(SECRET, day)
    save(SECRET, day="someday")
    play_daily("RRYY", "2027-01-02")
    assert "streak 2 days (best 3)" in text()
    assert "28  29  30* 31*  1*  2x  3\n  Jan  4*  5*  6\n" in text()
    play_daily("RRYY", "2027-01-06")
    assert "streak 0 days (best 3)" in text()


def test_the_record_against_each_opponent():
    save(SECRET, room="KQTZ", opponents=(Opponent("Bo", "won"), Opponent("Cy", "drawn")))
    save("RRYY", room="KQTZ", opponents=(Opponent("BO", "lost"),))
    save(SECRET, room="KQTZ")
    save("RRYY")
    assert text().endswith(
        "  Bo: you won 1, drew 0, lost 1\n"
        "  Cy: you won 0, drew 1, lost 0\n"
        "  The computer: you won 0, drew 0, lost 1"
    )

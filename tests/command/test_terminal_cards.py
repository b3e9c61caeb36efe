"""`--card` and `MASTERMIND_CARD`: which one counts, and where neither may get to."""

import pytest

from mastermind import Rules
from mastermind.arguments.parser import parse_arguments
from mastermind.launch.forms import FlagForm
from mastermind_client.bots.bot import running_bot
from mastermind_shared.errors import UsageError
from mastermind_shared.game.game import Game
from tests.support.consoles import console_running
from tests.support.programs import PATIENCE, run
from tests.support.rooms import eventually

CARD, OTHER = "26K6-RC2D-QQD6-4MWD", "3NF4-TWDT-F6HT-JM3F"
MISTYPED = "26K6-RC2D-QQD6-4MW2"


@pytest.mark.parametrize("command", ["host", "join", "watch", "league --on 127.0.0.1"])
def test_the_flag_wins_over_the_variable(command, monkeypatch):
    assert parse_arguments(command.split()).card is None
    monkeypatch.setenv("MASTERMIND_CARD", CARD.lower())
    assert parse_arguments(command.split()).card == CARD
    monkeypatch.setenv("MASTERMIND_CARD", MISTYPED)
    assert parse_arguments([*command.split(), "--card", OTHER]).card == OTHER
    with pytest.raises(UsageError, match=r"MASTERMIND_CARD.*mistyped"):
        parse_arguments(command.split())


@pytest.mark.parametrize("command", ["solo", "league", "serve"])
def test_a_command_that_needs_no_card_ignores_the_variable(command, monkeypatch):
    monkeypatch.setenv("MASTERMIND_CARD", MISTYPED)
    assert parse_arguments([command]).command == command


def test_a_cards_link_names_both_the_server_and_the_card():
    arguments = parse_arguments(["join", f"http://127.0.0.1:7326/#card={CARD}"])
    assert (str(arguments.address), arguments.card) == ("127.0.0.1", CARD)


@pytest.mark.parametrize(
    "words",
    [
        f"join --card {MISTYPED}",
        f"solo --card {CARD}",
        f"rooms --card={CARD}",
        f"rooms --card {CARD}",
        f"--card {CARD} join",
        f"join ftp://x/#card={CARD}",
        f"join x/#card={MISTYPED}",
    ],
)
def test_no_error_quotes_a_card(words):
    with pytest.raises(UsageError) as error:
        parse_arguments(words.split())
    assert CARD[:9] not in str(error.value)


async def test_the_menu_neither_shows_nor_remembers_a_card(home):
    chosen = []

    async def fill_in(ui):
        chosen.append(await FlagForm(ui, "watch", "Bo").ask())

    async with console_running("line", fill_in, size=(120, 60)) as console:
        steps = [("More", "more"), ("Trust", "card"), ("empty for the default", CARD)]
        for cue, line in [*steps, ("*" * len(CARD), "start")]:
            await console.shows(cue)
            console.press(f"{line}\r")
        await eventually(lambda: chosen)
    assert chosen[0].card == CARD
    assert CARD not in console.text + (home / "choices.json").read_text()


async def test_a_bots_process_is_not_handed_the_card(tmp_path, monkeypatch):
    monkeypatch.setenv("MASTERMIND_CARD", CARD)
    (tmp_path / "spy.py").write_text(
        "import os\n"
        "def guess(rules, history):\n"
        "    return 'RRRR' if 'MASTERMIND_CARD' in os.environ else 'GGGG'\n"
    )
    async with running_bot(str(tmp_path / "spy.py"), timeout=PATIENCE) as bot:
        assert await bot(Game(Rules()), []) == "GGGG"


@pytest.mark.thorough
def test_a_bot_keeps_its_card_and_a_killed_process_lets_go_of_it(programs, home):
    _, address = programs.serve()
    ada = programs.piped("host", "--on", address, "--name", "Ada")
    bot = programs.piped("join", ada.address, "--bot", "knuth")
    bot.shows("You are knuth")
    ada.type("ban knuth")
    bot.status()
    assert "banned you" in run("join", ada.address, "--bot", "knuth", status=1)
    ada.kill()
    run("host", "--on", address, "--name", "Ada", input="n\n")
    assert len(list((home / "cards").glob("*.json"))) == 2

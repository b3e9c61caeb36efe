"""Exit statuses, and a sentence for each way of failing."""

import asyncio
import signal
import socket
import subprocess
import sys

import pytest
from websockets.asyncio.server import serve

import mastermind
from mastermind_client.network import socket_link
from mastermind_client.network.address import Address
from mastermind_shared.errors import ConnectionFailed, ProtocolError
from mastermind_shared.game.rules import PRESETS
from tests.support.programs import needs_signals, run


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("solo --pegs 11", "from 2 to 10"),
        ("solo --rules digits --colours 11", "only ten digits"),
        ("solo --pegs 7 --no-repeats", "at least 7"),
        ("solo --secret RRX", "not a color"),
        ("solo --name=", "cannot be empty"),
        ("join host:port", "not an address"),
        ("serve --port 70000", "not a number from 0"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_usage_exits_with_two(arguments, reason):
    assert reason in run(*arguments.split(), status=2)


def test_the_help_says_what_each_rule_set_is_and_what_no_repeats_does():
    help = " ".join(run("solo", "--help").split())
    assert all(f"{name} ({each.description})" in help for name, each in PRESETS.items())
    assert "--no-repeats no color comes twice in a code" in help


def test_the_module_runs_and_knows_its_version():
    output = subprocess.check_output([sys.executable, "-m", "mastermind", "--version"], text=True)
    assert output == f"mastermind {mastermind.__version__}\n"


def test_importing_the_api_loads_no_terminal_network_or_numpy_code():
    script = "import sys, mastermind; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"prompt_toolkit", "websockets", "numpy", "asyncio", "zeroconf"} & set(loaded)


@needs_signals
def test_ctrl_c_exits_with_130(programs):
    game = programs.piped("solo")
    game.shows("Guess #1:")
    game.signal(signal.SIGINT)
    assert game.status() == 130


def test_a_port_in_use_and_a_refused_connection_say_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "--port" in run("serve", "--bind", "127.0.0.1", "--port", port, status=1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "refused" in run("join", f"127.0.0.1:{closed.getsockname()[1]}", status=1)


async def test_a_server_that_never_answers_times_out(monkeypatch):
    monkeypatch.setattr(socket_link, "OPEN_TIMEOUT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        dial = socket_link.socket_dialer(Address(*silent.getsockname()))
        with pytest.raises(ConnectionFailed, match=r"timed out.*firewall"):
            await dial()


async def test_another_protocol_version_is_named():
    def not_found(connection, request):
        return connection.respond(404, "")

    async with serve(
        lambda _: asyncio.sleep(0), "127.0.0.1", 0, process_request=not_found
    ) as other:
        dial = socket_link.socket_dialer(Address(*other.sockets[0].getsockname()))
        with pytest.raises(ProtocolError, match="same release"):
            await dial()


def test_an_unknown_room_is_named_and_a_proxy_setting_is_ignored(programs):
    _, address = programs.serve()
    proxy = {"HTTP_PROXY": "http://127.0.0.1:1", "http_proxy": "http://127.0.0.1:1", "no_proxy": ""}
    assert 'no room "BBBB"' in run("join", f"{address}/bbbb", status=1, env=proxy)


def test_a_mistyped_flag_does_not_print_the_stores_password():
    output = run("serve", "--stor=valkey://:sesame@127.0.0.1", status=2)
    assert "--stor=valkey://...@127.0.0.1" in output and "sesame" not in output

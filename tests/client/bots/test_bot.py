"""A bot's file in its own processes."""

import asyncio
import contextlib
import multiprocessing
import socket
import subprocess
import sys
import textwrap

import pytest

from mastermind import Rules
from mastermind_client.bots.bot import BotFault, running_bot
from mastermind_shared.game.game import Game
from tests.support.programs import PATIENCE

RULES = Rules(pegs=8)


@pytest.fixture
def bot_file(tmp_path):
    def write(source):
        path = tmp_path / "my-bot.py"
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return str(path)

    return write


async def first_guess(path, seed=None):
    async with running_bot(path, timeout=PATIENCE, seed=seed) as bot:
        return await bot(Game(RULES), [])


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
async def test_a_bot_may_keep_a_pool_of_processes(bot_file, method):
    source = f"""
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        pool = ProcessPoolExecutor(1, get_context({method!r}))

        def last_symbol(rules):
            print("→")
            return rules.symbols[-1]

        def guess(rules, history):
            return pool.submit(last_symbol, rules).result() * rules.pegs
    """
    assert await first_guess(bot_file(source)) == "WWWWWWWW"


async def test_a_bot_may_print_any_character(bot_file, monkeypatch, capfd):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    source = """
        def guess(rules, history):
            print("→ \\ud83d")
            return "R" * 8
    """
    assert await first_guess(bot_file(source)) == "RRRRRRRR"
    assert "→ \\ud83d" in capfd.readouterr().err


async def test_a_seed_repeats_every_usual_source_of_chance(bot_file, capfd):
    path = bot_file("""
        import random, numpy

        def guess(rules, history):
            print(random.random(), numpy.random.rand(), "".join(set("abcdefghijklmnop")))
            return "R" * 8
    """)
    for seed in ("x", "x", "y"):
        await first_guess(path, seed)
    first, again, other = (line.split() for line in capfd.readouterr().err.splitlines()[-3:])
    assert first == again
    assert set(first).isdisjoint(other)


@pytest.mark.skipif(sys.platform != "linux", reason="macOS and Wine do not enforce the limit.")
async def test_a_bot_cannot_take_all_the_memory(bot_file):
    path = bot_file("def guess(rules, history): bytes(3 * 2**30)")
    async with running_bot(path, timeout=PATIENCE) as bot:
        with pytest.raises(BotFault, match="MemoryError at line 1: a bot may use 2 GiB"):
            await bot(Game(RULES), [])


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        yield server


def with_child(listener, then):
    """A bot whose child connects to the test, and lives for as long as that connection does."""
    address = listener.getsockname()
    child = f"import socket; s = socket.create_connection({address}); print(flush=True); s.recv(1)"
    return f"""
        import os, re, subprocess, sys

        child = subprocess.Popen(
            [sys.executable, "-c", {child!r}],
            stdout=subprocess.PIPE,
            start_new_session=sys.platform == "linux",
        )
        child.stdout.readline()

        def guess(rules, history):
            {then}
    """


def wait_for_its_end(connection):
    connection.settimeout(PATIENCE)
    with connection, contextlib.suppress(ConnectionResetError):
        assert connection.recv(1) == b""


@pytest.mark.parametrize(
    ("then", "outcome"),
    [("return 'R' * 8", "RRRRRRRR"), ("child.wait()", "timed out"), ("os._exit(1)", "crashed")],
)
async def test_a_bots_children_end_with_it(bot_file, listener, then, outcome):
    async with running_bot(bot_file(with_child(listener, then)), timeout=1) as bot:
        (result,) = await asyncio.gather(bot(Game(RULES), []), return_exceptions=True)
    assert outcome in str(result)
    wait_for_its_end(listener.accept()[0])


def test_a_stuck_bot_and_its_children_end_when_the_arena_is_killed(bot_file, listener):
    stuck_in_c = "print('stuck'); re.match('(a+)+b', 'a' * 32)"
    command = [sys.executable, "-m", "mastermind", "arena", "--timeout", str(PATIENCE)]
    path = bot_file(with_child(listener, stuck_in_c))
    with subprocess.Popen([*command, path], stderr=subprocess.PIPE) as arena:
        assert any(b"stuck" in line for line in arena.stderr)
        arena.kill()
    wait_for_its_end(listener.accept()[0])

"""`serve --store`: each form of URL, and a sentence for each engine that will not do."""

import asyncio
import contextlib
import re
import subprocess
import sys

import pytest
import trustme

from mastermind_server.nodes.formats import FORMAT, STATE_KEY
from mastermind_server.nodes.node import open_node
from mastermind_shared.errors import StorageError
from tests.support.nginx import free_port
from tests.support.peers import Peers
from tests.support.programs import LOOPBACK, run

PASSWORD = "hunter2"


async def complaint(url):
    with pytest.raises(StorageError) as error:
        async with open_node(url):
            pass
    assert PASSWORD not in str(error.value)
    return str(error.value)


async def opens(url):
    async with open_node(url) as node:
        assert node.store.reachable and await node.store.open_rooms() == []
        return node.where


@pytest.mark.parametrize("scheme", ["valkey", "redis"])
async def test_both_schemes_work(engine, scheme):
    url = f"{scheme}://127.0.0.1:{engine.port}"
    assert await opens(url) == url


@pytest.mark.parametrize("scheme", ["valkeys", "rediss"])
async def test_tls_works_and_checks_the_certificate(make_engine, tmp_path, scheme):
    authority, port = trustme.CA(), free_port()
    trusted, pem = tmp_path / "ca.pem", tmp_path / "engine.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    certificate = ("--tls-cert-file", pem, "--tls-key-file", pem)
    engine = make_engine("--tls-port", str(port), "--tls-auth-clients", "no", *certificate)
    url = f"{scheme}://localhost:{port}"
    assert await opens(f"{url}?ssl_ca_certs={trusted}") == url
    assert "is not trusted" in await complaint(url)
    assert "is not trusted" in await complaint(
        f"{scheme}://127.0.0.1:{port}?ssl_ca_certs={trusted}"
    )
    assert "is missing" in await complaint(f"{url}?ssl_ca_certs={tmp_path}/nothing.pem")
    assert "whether it speaks TLS" in await complaint(f"valkey://localhost:{port}")
    assert "whether it speaks TLS" in await complaint(f"{scheme}://localhost:{engine.port}")


async def test_two_databases_of_one_engine_share_nothing(engine, make_nodes):
    nodes = await make_nodes(urls=[engine.url, f"{engine.url}/1"])
    first, other = nodes.members
    ada = await first.create()
    assert not other.lobby.has_room(ada.room)
    assert await (await other.connect()).attempt("join", room=ada.room) == "unknown_room"


@pytest.mark.parametrize(
    "url",
    [
        "",
        "127.0.0.1:{port}",
        "http://:hunter2@127.0.0.1:{port}",
        "valkey://",
        "valkey://:hunter2",
        "valkey://127.0.0.1:hunter2",
        "valkey://127.0.0.1:99999",
        "valkey://127.0.0.1:{port}/hunter2",
        "valkey://hunter2:1/x@127.0.0.1:{port}",
        "valkey://hunter2:1#@127.0.0.1:{port}",
        "valkey://127.0.0.1:{port}?hunter2=1",
        "valkey://127.0.0.1:{port}?db=hunter2",
        "valkey://[hunter2",
        "valkey://127.0.0.1:{port}?socket_timeout=0.5",
        "valkey://127.0.0.1:{port}?protocol=3",
        "valkey://127.0.0.1:{port}?decode_responses=True",
        "valkey://127.0.0.1:{port}?ssl_ca_certs=ca.pem",
    ],
)
async def test_a_url_that_makes_no_sense_is_explained_and_never_quoted(engine, url):
    assert "Write it as valkey://HOST:PORT" in await complaint(url.format(port=engine.port))


async def test_an_engine_that_is_not_there():
    port = free_port()
    text = await complaint(f"valkey://:{PASSWORD}@127.0.0.1:{port}")
    assert f"Cannot reach the engine at valkey://127.0.0.1:{port}. Check that" in text


async def test_a_wrong_or_missing_password(make_engine):
    engine = make_engine("--requirepass", "p@ss/word", password="p@ss/word")
    for credentials in ("", f":{PASSWORD}@"):
        assert "MASTERMIND_STORE" in await complaint(
            f"valkey://{credentials}127.0.0.1:{engine.port}"
        )
    assert await opens(f"valkey://:p%40ss%2Fword@127.0.0.1:{engine.port}") == engine.url


async def test_a_user_who_may_touch_only_our_keys_will_do(make_engine, make_nodes, caplog):
    engine = make_engine()
    url = f"valkey://games:{PASSWORD}@127.0.0.1:{engine.port}"
    rights = ["on", f">{PASSWORD}", "~mastermind:*", "&mastermind:*", "+@all", "-@dangerous"]
    engine.do("ACL", "SETUSER", "games", *rights)
    assert "denies this user a command" in await complaint(url)
    engine.do("ACL", "SETUSER", "games", "+info", "+config|get")
    engine.do("CONFIG", "SET", "appendfsync", "everysec")
    _, bo = await (await make_nodes(on=engine, urls=[url, url])).race("Bo")
    await bo.guess(1, "RWGG")
    assert 'Set "appendfsync always"' in caplog.text


@pytest.mark.parametrize(
    ("flags", "next_step"),
    [
        (("--appendonly", "no"), 'Set "appendonly yes"'),
        (("--maxmemory-policy", "volatile-lru"), 'Set "maxmemory-policy noeviction"'),
    ],
)
async def test_an_engine_that_is_set_up_to_lose_rooms(make_engine, flags, next_step):
    engine = make_engine(*flags)
    assert next_step in await complaint(engine.url)
    assert engine.client.keys() == []


async def test_a_replica_will_not_do(engine, make_engine):
    replica = make_engine("--replicaof", "127.0.0.1", str(engine.port))
    assert "Name the primary" in await complaint(replica.url)


async def test_an_engine_that_could_lose_the_last_moves_gets_advice(make_engine, caplog):
    engine = make_engine()
    await opens(engine.url)
    assert caplog.text == ""
    engine.do("CONFIG", "SET", "appendfsync", "everysec")
    await opens(engine.url)
    assert 'Set "appendfsync always"' in caplog.text


@contextlib.asynccontextmanager
async def hosted(engine, old, new):
    """The URL of an engine whose requests or answers are changed on their way."""

    async def carry(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(65536):
                writer.write(data.replace(old, new))

    async def accept(from_node, to_node):
        from_engine, to_engine = await asyncio.open_connection("127.0.0.1", engine.port)
        await asyncio.gather(carry(from_node, to_engine), carry(from_engine, to_node))

    async with await asyncio.start_server(accept, "127.0.0.1", 0) as relay:
        yield f"valkey://127.0.0.1:{relay.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize("change", [(b"appendfsync", b"unknownname"), (b"CONFIG", b"HIDDEN")])
async def test_an_engine_that_hides_its_settings_is_judged_by_the_rest(make_engine, caplog, change):
    engine = make_engine()
    async with hosted(engine, *change) as url:
        await opens(url)
        assert "does not show its appendfsync" in caplog.text
        engine.do("CONFIG", "SET", "appendonly", "no")
        assert "has appendonly off" in await complaint(url)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ((b"aof_enabled", b"aof_unknown"), "leaves aof_enabled out of INFO"),
        ((b"role:", b"part:"), "leaves role out of INFO"),
        ((b"redis_version:", b"other_version:"), "leaves redis_version out of INFO"),
    ],
)
async def test_an_engine_that_hides_what_a_node_must_know(engine, change, cause):
    async with hosted(engine, *change) as url:
        assert cause in await complaint(url)


@pytest.mark.parametrize(
    ("flags", "database", "cause"),
    [
        (("--rename-command", "SCRIPT", ""), 0, "lacks the command SCRIPT"),
        (("--rename-command", "SUBSCRIBE", ""), 0, "lacks the command SUBSCRIBE"),
        (("--maxclients", "1"), 0, "takes no more clients"),
        ((), 99, "has no database of that number"),
    ],
)
async def test_an_engine_that_says_no_is_not_called_out_of_reach(
    make_engine, flags, database, cause
):
    assert cause in await complaint(f"{make_engine(*flags).url}/{database}")


async def test_rooms_of_a_newer_release_are_left_untouched(engine):
    engine.do("HSET", STATE_KEY, "format", FORMAT + 1)
    assert "newer release" in await complaint(engine.url)
    assert engine.client.keys() == [STATE_KEY.encode()]


def test_the_command_takes_its_store_from_the_environment_and_never_shows_the_password(
    make_engine, programs, monkeypatch, home
):
    engine = make_engine("--requirepass", PASSWORD, password=PASSWORD)
    monkeypatch.setenv("MASTERMIND_STORE", f"valkey://:{PASSWORD}@127.0.0.1:{engine.port}")
    monkeypatch.setenv("MASTERMIND_DEBUG", "1")
    server, address = programs.serve("--log-level", "debug")
    server.shows(re.escape(f"Sharing its rooms through {engine.url}\n"))
    with Peers(address) as peers:
        room = peers.create().room
    assert engine.do("HKEYS", "mastermind:summaries") == [room.encode()]
    engine.kill()
    server.shows("Cannot reach the engine")
    engine.start()
    server.shows("answers again")
    assert PASSWORD not in server.text and not list(home.glob("*.db"))


def test_the_command_ends_with_the_sentence():
    url = f"redis://:{PASSWORD}@127.0.0.1:{free_port()}"
    output = run("serve", *LOOPBACK, "--store", url, status=1)
    assert "Cannot reach the engine" in output and PASSWORD not in output


def python(code, *arguments):
    result = subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True
    )
    return result.returncode, result.stdout + result.stderr


def test_a_missing_extra_is_named(engine):
    code = (
        "import sys, mastermind.cli; sys.modules['valkey'] = None; sys.exit(mastermind.cli.main())"
    )
    status, output = python(code, "serve", *LOOPBACK, "--store", engine.url)
    assert status == 1 and "pip install '.[valkey]'" in output and "Traceback" not in output


def test_a_server_on_sqlite_loads_nothing_of_valkey():
    code = "import sys, mastermind.commands.serve; print([m for m in sys.modules if 'valkey' in m])"
    assert python(code) == (0, "[]\n")

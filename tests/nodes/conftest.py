"""Engines, and stages of several nodes on them."""

import contextlib

import pytest

from tests.support.engines import DURABLE, Engine, engine_program
from tests.support.wiring import wiring_to


def pytest_pycollect_makemodule():
    """Without an engine or the extra, skip this folder before anything imports valkey-py."""
    engine_program()


@pytest.fixture(scope="session")
def lasting_engine(tmp_path_factory):
    """Most tests never crash it, so it need not wait for the disk."""
    flags = ("--appendonly", "yes", "--appendfsync", "no")
    with contextlib.closing(Engine(tmp_path_factory.mktemp("engine"), *flags)) as engine:
        yield engine


@pytest.fixture
def engine(lasting_engine):
    lasting_engine.do("FLUSHALL")
    return lasting_engine


@pytest.fixture
def make_engine(tmp_path):
    """Starts an engine of the test's own, which it may kill or set up badly."""
    with contextlib.ExitStack() as stack:
        engines = []

        def make(*flags, **options):
            engines.append(Engine(tmp_path / f"engine-{len(engines)}", *DURABLE, *flags, **options))
            return stack.enter_context(contextlib.closing(engines[-1]))

        yield make


@pytest.fixture
async def make_nodes(engine, make_engine):
    """It names `make_engine` so that such an engine outlasts its nodes."""
    from tests.support.node_stages import NodeStage  # It needs the extra.

    async with contextlib.AsyncExitStack() as stack:

        async def make(nodes=3, *, on=engine, **options):
            return await stack.enter_async_context(NodeStage(on, nodes, **options).running())

        yield make


@pytest.fixture
async def nodes(make_nodes):
    return await make_nodes(3)


@pytest.fixture
async def wired(engine):
    """Two nodes, and the wiring by which the second one reaches the engine."""
    from tests.support.node_stages import NodeStage

    async with wiring_to(engine) as wiring:
        stage = NodeStage(engine, urls=[engine.url, wiring.url], in_step=False)
        async with stage.running():
            yield stage, wiring

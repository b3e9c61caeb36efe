"""Fixtures for every test folder."""

import contextlib
import os

import pytest
from hypothesis import HealthCheck, settings

from mastermind_shared.language import ENGLISH, choice, language_for, set_usual_language
from tests.support.made_up import CODE, write_catalog
from tests.support.programs import Programs
from tests.support.rooms import Stage

# Hundreds of tests start the command, and each would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a program that they started, so one worker more keeps the cores busy."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("MASTERMIND_CARD", raising=False)
    monkeypatch.delenv("MASTERMIND_PASSWORD", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine's locale is, and whatever an earlier test has chosen."""
    monkeypatch.setenv("LANGUAGE", ENGLISH.code)
    set_usual_language(ENGLISH)


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    write_catalog(folder)
    return folder


@pytest.fixture
def made_up(made_up_folder, monkeypatch):
    """The language "xx", which the programs that a test starts have too."""
    monkeypatch.setenv("MASTERMIND_CATALOGS", str(made_up_folder))
    choice.catalog_files.cache_clear()
    yield language_for(CODE)
    choice.catalog_files.cache_clear()


@pytest.fixture(params=["memory", "socket", "late store"])
async def stage(request):
    """A server with a hand-wound clock.

    Each scenario runs in memory, over real sockets, and in memory on a store that answers late.
    """
    stage = Stage(sockets=request.param == "socket", late=request.param == "late store")
    async with stage.running():
        yield stage


@pytest.fixture
async def make_stage():
    async with contextlib.AsyncExitStack() as stack:

        async def make(sockets=True, **options):
            return await stack.enter_async_context(Stage(sockets, **options).running())

        yield make


@pytest.fixture
def programs():
    """Starts the installed command, and ends whatever it started."""
    with contextlib.closing(Programs()) as started:
        yield started

"""One Chromium and one server for all these tests, and fresh devices and peers for each."""

import contextlib
import os

import pytest

from mastermind_client.network.address import Address
from tests.support.peers import Peers
from tests.support.programs import Programs
from tests.support.wifi import Wifi

# The fixtures import tests.support.chromium themselves. Without Playwright that import skips,
# which pytest does not allow at the top of this file.


@pytest.fixture(scope="session")
def chromium():
    from tests.support.chromium import running_chromium

    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """The HOST:PORT of a running `mastermind serve`."""
    from tests.support.chromium import LAN_NAME

    env = os.environ | {"MASTERMIND_HOME": str(tmp_path_factory.mktemp("server"))}
    with contextlib.closing(Programs()) as programs:
        _, address = programs.serve("--allow-host", LAN_NAME, env=env)
        yield address


@pytest.fixture
def devices(chromium, address):
    """Opens the page. A console error, a CSP violation or a request elsewhere fails the test."""
    from tests.support.chromium import Devices

    with contextlib.closing(Devices(chromium, Address.parse(address).port)) as devices:
        yield devices
        assert devices.faults() == []


@pytest.fixture
def peers(address):
    with Peers(address) as peers:
        yield peers


@pytest.fixture
def wifi(address):
    with contextlib.closing(Wifi(address)) as wifi:
        yield wifi


@pytest.fixture
def check():
    """Runs axe-core on a screen. All that it finds is reported together, at the end."""
    found = []

    def check(tab, screen):
        found.extend(f"{screen}, {violation}" for violation in tab.violations())

    yield check
    assert found == [], "\n".join(found)

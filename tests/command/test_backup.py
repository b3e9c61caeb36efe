"""Backing up and restoring a running server, with the commands of docs/operating/serving.md."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.peers import Peers
from tests.support.programs import LOOPBACK, PATIENCE, run

MANUAL = Path(__file__).parents[2] / "docs" / "operating" / "serving.md"
SERVICE_USER = 61234
# It may read anything, since Python may be installed in root's home, but write only what it owns.
AS_THE_SERVICE = (
    "setpriv",
    f"--reuid={SERVICE_USER}",
    f"--regid={SERVICE_USER}",
    "--clear-groups",
    "--inh-caps=+dac_read_search",
    "--ambient-caps=+dac_read_search",
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The commands are for Linux.")


def follow_the_manual(step, home, folder):
    """Run its commands for "back up" or "restore". The test starts and stops the server itself."""
    section = MANUAL.read_text("utf-8").split("## Backing up")[1].split("\n## ")[0]
    section = section.replace("/var/lib/mastermind", str(home)).replace("systemctl", "true")
    back_up, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    script = {"back up": back_up, "restore": restore}[step]
    subprocess.run(["sh", "-ec", script], cwd=folder, check=True, timeout=PATIENCE)


def play_past_a_backup(programs, home, folder, prefix=()):
    """The backup is taken in round 2. Returns the room, and the cards of its owner and of Bo."""
    server, address = programs.serve(prefix=prefix)
    with Peers(address) as peers:
        ada = peers.create()
        bo = peers.join(ada.room, "Bo")
        ada.start("BBGG")
        bo.do("guess", round=1, turn=1, code="BBGG")
        ada.do("list_kept", card=ada.hears("seated")["card"])
        ada.start("RWGG", round=2)
        bo.do("guess", round=2, turn=1, code="RRRR")
        follow_the_manual("back up", home, folder)
        bo.do("guess", round=2, turn=2, code="YYYY")
        ada.do("delete_all", card=ada.hears("seated")["card"])
        server.kill()
    return ada.room, [peer.hears("seated")["card"] for peer in (ada, bo)]


def win_from_the_backup(programs, room, cards, prefix=()):
    _server, address = programs.serve(prefix=prefix)
    adas_card, bos_card = cards
    with Peers(address) as peers:
        bo = peers.join(room, None, card=bos_card)
        bo.do("list_kept", card=adas_card)
        assert len(bo.heard[-2]["matches"]) == 1
        assert bo.guesses_scored() == ["BBGG", "RRRR"]
        bo.do("guess", round=2, turn=2, code="RWGG")
        assert bo.hears("round_ended", round=2)["winners"] == [bo.seat]


@pytest.mark.parametrize("is_lost", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_a_backup_taken_in_play_brings_back_the_game_the_cards_and_the_results(
    programs, tmp_path, home, is_lost
):
    room, cards = play_past_a_backup(programs, home, tmp_path)
    for copy in ("backup.db", "people-backup.db"):
        assert (tmp_path / copy).stat().st_mode & 0o077 == 0
    if is_lost:
        shutil.rmtree(home)
    follow_the_manual("restore", home, tmp_path)
    win_from_the_backup(programs, room, cards)


@pytest.fixture
def service_home(monkeypatch):
    """As systemd makes it: a link that is root's, to a folder that is the service's."""
    if os.geteuid() != 0 or shutil.which("setpriv") is None:
        pytest.skip("It needs root and setpriv, to run a server as another user.")
    with tempfile.TemporaryDirectory() as parent:
        private, link = Path(parent, "private"), Path(parent, "mastermind")
        private.parent.chmod(0o755)
        private.mkdir()
        os.chown(private, SERVICE_USER, SERVICE_USER)
        link.symlink_to(private)
        monkeypatch.setenv("MASTERMIND_HOME", str(link))
        yield link


@pytest.mark.thorough
def test_the_service_starts_on_a_copy_that_root_restored(programs, tmp_path, service_home):
    room, cards = play_past_a_backup(programs, service_home, tmp_path, AS_THE_SERVICE)
    for name, copy in [("people.db", "people-backup.db"), ("serve-1.db", "backup.db")]:
        (service_home / name).rename(tmp_path / f"damaged-{name}")
        (tmp_path / copy).chmod(0o400)
        shutil.copy(tmp_path / copy, service_home / name)
        complaint = run("serve", *LOOPBACK, prefix=AS_THE_SERVICE, status=1)
        assert name in complaint and "belong to the user who runs the server" in complaint
        (service_home / name).unlink()

    follow_the_manual("restore", service_home, tmp_path)
    win_from_the_backup(programs, room, cards, AS_THE_SERVICE)

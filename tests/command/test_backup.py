"""Backing up and restoring a running server, with the commands of docs/serving.md."""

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

MANUAL = Path(__file__).parents[2] / "docs" / "serving.md"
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
    """Returns the room, and the token of the player who guessed before and after the backup."""
    server, address = programs.serve(prefix=prefix)
    with Peers(address) as peers:
        ada = peers.create()
        bo = peers.join(ada.room, "Bo")
        ada.start("RWGG")
        bo.do("guess", round=1, turn=1, code="RRRR")
        follow_the_manual("back up", home, folder)
        bo.do("guess", round=1, turn=2, code="YYYY")
        server.kill()
    return ada.room, bo.hears("seated")["token"]


def win_from_the_backup(programs, room, token, prefix=()):
    _server, address = programs.serve(prefix=prefix)
    with Peers(address) as peers:
        bo = peers.join(room, None, token=token)
        assert bo.guesses_scored() == ["RRRR"]
        bo.do("guess", round=1, turn=2, code="RWGG")
        assert bo.hears("round_ended")["winners"] == [bo.seat]


def test_a_backup_taken_in_play_brings_the_game_back(programs, tmp_path, home):
    room, token = play_past_a_backup(programs, home, tmp_path)
    for copy in ("backup.db", "people-backup.db"):
        assert (tmp_path / copy).stat().st_mode & 0o077 == 0
    follow_the_manual("restore", home, tmp_path)
    win_from_the_backup(programs, room, token)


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
    room, token = play_past_a_backup(programs, service_home, tmp_path, AS_THE_SERVICE)
    database = service_home / "serve-1.db"
    database.rename(tmp_path / "damaged.db")
    (tmp_path / "backup.db").chmod(0o400)

    shutil.copy(tmp_path / "backup.db", database)
    complaint = run("serve", *LOOPBACK, prefix=AS_THE_SERVICE, status=1)
    assert "belong to the user who runs the server" in complaint
    database.unlink()

    follow_the_manual("restore", service_home, tmp_path)
    win_from_the_backup(programs, room, token, AS_THE_SERVICE)

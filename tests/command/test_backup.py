"""Backing up and restoring a running server, with the commands of docs/serving.md."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.support.peers import Peers
from tests.support.programs import ON_WINDOWS, PATIENCE

MANUAL = Path(__file__).parents[2] / "docs" / "serving.md"


@pytest.mark.skipif(ON_WINDOWS, reason="The manual's commands are for a POSIX shell.")
def test_a_backup_taken_in_play_brings_the_game_back(programs, tmp_path, home):
    section = MANUAL.read_text("utf-8").split("## Backing up")[1].split("\n## ")[0]
    section = section.replace("/var/lib/mastermind", str(home))
    back_up, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)

    def shell(script):
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True, timeout=PATIENCE)

    server, address = programs.serve()
    with Peers(address) as peers:
        ada = peers.create()
        bo = peers.join(ada.room, "Bo")
        ada.start("RWGG")
        bo.do("guess", round=1, turn=1, code="RRRR")
        shell(back_up)
        bo.do("guess", round=1, turn=2, code="YYYY")
        server.kill()
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0

    shell(restore)
    _server, address = programs.serve()
    with Peers(address) as peers:
        bo = peers.join(ada.room, None, token=bo.hears("seated")["token"])
        assert bo.guesses_scored() == ["RRRR"]
        bo.do("guess", round=1, turn=2, code="RWGG")
        assert bo.hears("round_ended")["winners"] == [bo.seat]

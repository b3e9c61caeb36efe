"""Saved data in folders with awkward paths, and in files that another program has open."""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from mastermind_client.saved.files import load, save
from mastermind_client.saved.record_folder import RecordFolder
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.errors import StorageError
from mastermind_shared.room.results import SavedFile
from tests.support.programs import ON_WINDOWS, run

only_on_windows = pytest.mark.skipif(not ON_WINDOWS, reason="Only Windows does this.")


class Note(SavedFile, frozen=True):
    text: str


@pytest.fixture
def share():
    """An empty folder on the network share that MASTERMIND_TEST_SHARE names."""
    if "MASTERMIND_TEST_SHARE" not in os.environ:
        pytest.skip("MASTERMIND_TEST_SHARE names no network share.")
    root = os.environ["MASTERMIND_TEST_SHARE"]
    with tempfile.TemporaryDirectory(dir=root + os.sep) as folder:
        yield Path(folder)


def test_rooms_on_a_network_share_outlive_their_server(share, programs, monkeypatch):
    monkeypatch.setenv("MASTERMIND_HOME", str(share))
    server, address = programs.serve()
    room = programs.piped("host", "--on", address).address[-4:]
    server.kill()
    _, address = programs.serve()
    assert run("rooms", address).startswith(room)
    assert (share / "serve-1.db").exists()


@pytest.mark.parametrize("name", ["my games", "no#1", "100%", "%41", "Łukasz", "a&b=c", "why?"])
def test_a_database_is_inspected_whatever_its_folder_is_called(tmp_path, name):
    if ON_WINDOWS and "?" in name:
        pytest.skip("Windows allows no question mark in a name.")
    path = tmp_path / name / "rooms.db"
    SqliteStore(path).close()
    path.write_bytes(b"This is no database." * 100)
    with pytest.raises(StorageError, match="is damaged"):
        SqliteStore(path)


@only_on_windows
def test_a_database_can_have_an_extended_path(tmp_path):
    with closing(SqliteStore(Path(rf"\\?\{tmp_path}\rooms.db"))):
        assert (tmp_path / "rooms.db").exists()


def test_saving_waits_for_a_reader_to_finish(tmp_path, monkeypatch):
    path = tmp_path / "note.json"
    save(path, Note("old"))
    with path.open("rb") as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        save(path, Note("new"))
    assert load(path, Note).text == "new"


def test_forgetting_waits_for_a_reader_to_finish(tmp_path, monkeypatch):
    with RecordFolder(tmp_path, Note) as notes:
        notes.save(Note("old"))
        [path] = tmp_path.glob("*.json")
        with path.open("rb") as reader:
            monkeypatch.setattr(time, "sleep", lambda _: reader.close())
            notes.forget()
    assert list(tmp_path.iterdir()) == []


@only_on_windows
def test_a_file_that_stays_open_is_reported_and_kept(tmp_path):
    path = tmp_path / "note.json"
    save(path, Note("old"))
    with path.open("rb"), pytest.raises(StorageError, match="Cannot save"):
        save(path, Note("new"))
    assert list(tmp_path.iterdir()) == [path]
    assert load(path, Note).text == "old"

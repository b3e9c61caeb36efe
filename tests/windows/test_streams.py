"""Pipes, files and the null device, which Windows treats in its own way. These run everywhere."""

import os
import subprocess

import pytest

from tests.support.programs import COMMAND, LOOPBACK, PATIENCE, run


def test_any_name_can_be_printed_into_a_pipe():
    assert "Hello, Łukasz 明," in run("solo", "--rules", "bagels", input="Łukasz 明\nquit\n")


def test_an_error_can_quote_any_text_into_a_file(tmp_path):
    with (tmp_path / "errors.txt").open("wb") as file:
        subprocess.run([COMMAND, "join", "Łukasz:port"], stderr=file, timeout=PATIENCE)
    assert "Łukasz" in (tmp_path / "errors.txt").read_text(encoding="utf-8")


def test_an_encoding_that_the_user_chose_is_kept():
    chosen = {"PYTHONIOENCODING": "ascii"}
    assert "?ukasz" in run("join", "Łukasz:port", status=2, env=chosen)


@pytest.mark.parametrize("arguments", ["solve --games 1", "solo", "--help"])
def test_output_that_nobody_reads_ends_quietly(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = subprocess.run(
            [COMMAND, *arguments.split()],
            input=b"rrgg\n",
            stdout=pipe,
            stderr=subprocess.PIPE,
            timeout=PATIENCE,
        )
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_spectator_with_no_input_keeps_watching(programs):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.piped("join", ada.address)
    ada.type("rwgg")
    bo.shows("Guess #1:")
    command = [COMMAND, "watch", ada.address]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as spectator:
        try:
            bo.type("bbrr")
            assert any(b"0 black, 1 white" in line for line in spectator.stdout)
            bo.type("rwgg")
            assert any(b"wins in 2 guesses" in line for line in spectator.stdout)
        finally:
            spectator.kill()


def test_the_computer_thinks_while_a_pipe_is_silent(programs):
    ada = programs.piped("host", *LOOPBACK, "--pegs", 3, "--colors", 3, "--role", "maker")
    ada.type("computer best\nryb")
    ada.shows("wins in")

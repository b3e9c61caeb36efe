"""Crashes and signals, with real processes."""

import signal
import socket
import stat

from tests.support.programs import LOOPBACK, ON_WINDOWS, needs_signals, run


def port_of(address):
    return address.partition("/")[0].rpartition(":")[2]


def test_a_killed_server_has_the_game_back_and_clients_carry_on(programs, home):
    server, address = programs.serve()
    ada = programs.piped("host", "--on", address, "--password", "sesame")
    bo = programs.piped("join", ada.address, "--password", "sesame")
    ada.type("rwgg")
    bo.type("bbrr")
    bo.shows("0 black, 1 white")
    server.kill()
    bo.shows("Reconnecting")
    bo.type("rwgg")
    programs.serve("--port", port_of(address))
    ada.shows("wins in 2 guesses")
    stored = [path for path in home.rglob("*") if path.suffix in (".db", ".db-wal", ".json")]
    if not ON_WINDOWS:  # There, a file takes its permissions from its folder.
        assert {stat.S_IMODE(path.stat().st_mode) for path in stored} == {0o600}
    assert not any(b"sesame" in path.read_bytes() for path in stored)


def test_a_killed_host_offers_to_resume_and_can_decline(programs):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.piped("join", ada.address)
    ada.type("rwgg")
    bo.type("bbrr")
    bo.shows("0 black, 1 white")
    for answer in "yn":
        address = ada.address
        ada.kill()
        ada = programs.piped("host", *LOOPBACK, "--port", port_of(address))
        ada.shows("Resume it?")
        ada.type(answer)
        assert (ada.address == address) == (answer == "y")
        if answer == "y":
            bo.type("rwgg")
            ada.shows("wins in 2 guesses")
    assert bo.status() == 1


def test_the_same_command_finds_its_seat_unless_a_live_process_holds_it(programs):
    ada = programs.piped("host", *LOOPBACK, "--name", "Bo")
    bo = programs.piped("join", ada.address, "--name", "Bo")
    ada.type("rwgg")
    bo.type("bbrr")
    bo.shows("0 black, 1 white")
    programs.piped("join", ada.address, "--name", "Bo").shows("You are Bo 3")
    bo.kill()
    ada.shows("Away: Bo 2")
    again = programs.piped("join", ada.address.partition("/")[0], "--name", "Bo")
    again.shows("(?s)You are Bo 2.*BBRR.*Guess #2:")
    ada.shows("Back: Bo 2")


def test_quitting_gives_the_seat_up(programs, home):
    _, address = programs.serve()
    run("host", "--on", address, input="quit\n")
    assert not list((home / "seats").iterdir())


def test_two_servers_on_one_folder_keep_their_own_rooms(programs):
    servers = [programs.serve() for _ in range(2)]
    hosts = [programs.piped("host", "--on", address) for _, address in servers]
    assert all(host.address for host in hosts)
    for server, _ in servers:
        server.kill()
    for host in reversed(hosts):
        _, address = programs.serve("--port", port_of(host.address))
        assert [line[:4] for line in run("rooms", address).splitlines()] == [host.address[-4:]]


@needs_signals
def test_sigterm_stops_a_server_with_a_frozen_client_and_a_mute_one(programs):
    server, address = programs.serve("--log-level", "warning")
    ada = programs.piped("host", "--on", address)
    assert ada.address
    ada.signal(signal.SIGSTOP)
    with socket.create_connection(("127.0.0.1", port_of(address))):
        server.signal(signal.SIGTERM)
        assert server.status() == 0
    assert server.output.count("\n") == 4  # Its greeting, and nothing since.


def test_a_data_folder_that_cannot_be_written_does_not_stop_a_join(programs, tmp_path):
    ada = programs.piped("host", *LOOPBACK)
    (tmp_path / "file").touch()
    ada.type("rwgg")
    output = run("join", ada.address, input="rwgg\n", env={"MASTERMIND_HOME": f"{tmp_path}/file"})
    assert "Cannot save" in output and "You got it!" in output

"""Passwords and TLS, from the command line."""

import trustme

from tests.support.programs import LOOPBACK, run


def test_a_password_is_asked_for_and_not_shown(programs):
    ada = programs.piped("host", *LOOPBACK, "--password", "sesame")
    assert "needs a password" in run("watch", ada.address, status=1)
    bo = programs.terminal("join", ada.address, "--name", "Bo")
    bo.shows("Password:")
    bo.type("barley")
    bo.shows("not room")
    bo.press("sesame")
    bo.shows(r"Password: \*{6}")
    bo.type("")
    ada.shows("Bo joined")


def test_wss_is_served_and_needs_a_trusted_certificate(programs, tmp_path):
    authority, trusted, served = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(served)
    _, address = programs.serve("--cert", served, "--key", served)
    assert address.startswith("wss://")
    assert "--trust FILE" in run("rooms", address, status=1)
    assert "try wss://" in run("rooms", address.removeprefix("wss://"), status=1)
    game = run("host", "--on", address, "--trust", trusted, "--role", "breaker", input="\nresign\n")
    assert "The code was" in game
    assert "PEM" in run("serve", *LOOPBACK, "--cert", trusted, status=1)

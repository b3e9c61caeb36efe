"""Finding hosts, between network namespaces."""

import contextlib
import json

import pytest

from tests.support.lan import Lan
from tests.support.programs import run


@pytest.fixture
def lan():
    with contextlib.closing(Lan()) as made:
        yield made


@pytest.fixture
def machines(lan):
    return lan.machine(home="192.168.7.1"), lan.machine(home="192.168.7.2")


def rooms_seen_from(machine):
    output = run("rooms", "--json", prefix=machine.prefix)
    return [
        room["address"] for room in json.JSONDecoder().raw_decode(output[output.find("[") :])[0]
    ]


def test_a_bare_join_goes_into_the_only_room_and_a_dead_host_is_not_listed(programs, machines):
    here, there = machines
    ada = programs.piped("host", "--name", "Ada", prefix=here.prefix)
    assert ada.address.startswith("192.168.7.1/")
    programs.piped("join", "--name", "Bo", prefix=there.prefix)
    ada.shows("Bo joined")
    assert rooms_seen_from(there) == [ada.address]
    ada.kill()
    assert rooms_seen_from(there) == []


def test_a_code_finds_even_an_unlisted_room_and_several_rooms_are_offered(programs, machines):
    here, there = machines
    ada, bo, cy = (
        programs.piped("host", "--port", 0, "--name", name, *flags, prefix=here.prefix)
        for name, *flags in (["Ada", "--unlisted"], ["Bo"], ["Cy"])
    )
    code, listed = ada.address[-4:], {bo.address, cy.address}
    assert set(rooms_seen_from(there)) == listed
    programs.piped("join", code.lower(), "--name", "Dee", prefix=there.prefix)
    ada.shows("Dee joined")
    eve = programs.piped("join", "--name", "Eve", prefix=there.prefix)
    eve.shows("Rooms on this network")
    eve.type(cy.address[-4:])
    cy.shows("Eve joined")


@pytest.mark.thorough
def test_a_server_announces_only_where_it_is_bound(programs, lan):
    both = lan.machine(home="192.168.7.1", office="10.7.0.1")
    server = programs.piped("serve", "--bind", "192.168.7.1", prefix=both.prefix)
    home = programs.piped("host", "--on", server.address, prefix=both.prefix)
    office = programs.piped("host", "--bind", "10.7.0.1", prefix=both.prefix)
    silent = programs.piped("host", "--port", 0, "--no-announce", prefix=both.prefix)
    assert silent.address and home.address and office.address
    colleague = lan.machine(office="10.7.0.2")
    colleague.ip("route add default via 10.7.0.1")
    assert rooms_seen_from(colleague) == [office.address]
    assert rooms_seen_from(lan.machine(home="192.168.7.2")) == [home.address]


def test_where_multicast_is_blocked_it_says_so_and_asks_for_an_address(programs, lan, machines):
    here, there = machines
    for machine in machines:
        lan.block_multicast(machine, "home")
    ada = programs.piped("host", prefix=here.prefix)
    assert ada.address
    bo = programs.piped("join", "--name", "Bo", prefix=there.prefix)
    bo.shows("(?s)blocks multicast.*Address:")
    bo.type("192.168.7.1")
    ada.shows("Bo joined")


def test_a_machine_with_no_network_finds_nothing_and_can_still_host(programs, lan):
    alone = lan.machine()
    assert programs.piped("host", prefix=alone.prefix).address.startswith("127.0.0.1")
    assert rooms_seen_from(alone) == []


@pytest.mark.thorough
def test_a_silent_link_shows_keeps_the_typed_guess_and_heals(programs, lan, machines):
    here, there = machines
    ada = programs.piped("host", prefix=here.prefix)
    bo = programs.terminal("join", ada.address, "--name", "Bo", prefix=there.prefix)
    ada.type("rwgg")
    bo.shows("Guess #1:")
    bo.press("rw")
    lan.switches.ip("link set home down")
    bo.shows("(?s)Reconnecting.*Guess #1: rw")
    bo.type("gg")
    lan.switches.ip("link set home up")
    bo.shows("You got it! You win in 1 guess")
    ada.shows("Bo wins")
    assert ada.output.count("Bo joined") == 1


@pytest.mark.thorough
def test_a_host_that_moves_is_announced_afresh_and_the_seat_is_found(programs, machines):
    here, there = machines
    ada = programs.piped("host", prefix=here.prefix)
    bo = programs.piped("join", ada.address, "--name", "Bo", prefix=there.prefix)
    ada.type("rwgg")
    bo.type("bbrr")
    bo.shows("0 black, 1 white")
    bo.kill()
    here.ip("address flush dev home")
    here.ip("address add 192.168.7.9/24 dev home")
    ada.until(lambda: rooms_seen_from(there))
    programs.piped("join", "--name", "Bo", prefix=there.prefix).shows("(?s)BBRR.*Guess #2")


@pytest.mark.thorough
def test_a_guest_finds_the_room_again_when_its_host_restarts_at_a_new_address(programs, machines):
    here, there = machines
    ada = programs.piped("host", prefix=here.prefix)
    bo = programs.piped("join", ada.address, "--name", "Bo", prefix=there.prefix)
    ada.type("rwgg")
    bo.shows("Guess #1")
    ada.kill()
    here.ip("address flush dev home")
    here.ip("address add 192.168.7.9/24 dev home")
    programs.piped("host", prefix=here.prefix).type("y")
    bo.type("rwgg")
    bo.shows("You got it!")
    bo.type("players")
    bo.shows("mastermind join 192.168.7.9/")

"""Several machines on one: network namespaces, joined by switches that lead nowhere else."""

import os
import secrets
import shutil
import subprocess
import sys

import pytest


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


class Machine:
    def __init__(self, name):
        self.name = name
        self.prefix = ("ip", "netns", "exec", name)

    def ip(self, command):
        ip("-n", self.name, *command.split())


class Lan:
    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("Network namespaces need Linux.")
        self._machines = []
        try:
            if not shutil.which("ip"):
                raise OSError("there is no ip command")
            self.switches = self.machine()
        except (OSError, subprocess.CalledProcessError) as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"Network namespaces need iproute2 and root: {error}")
        for switch in ("home", "office"):
            self.switches.ip(f"link add {switch} up type bridge mcast_snooping 0")

    def machine(self, **addresses):
        """A machine with an address on each of the named switches."""
        machine = Machine(f"mastermind-{secrets.token_hex(4)}")
        ip("netns", "add", machine.name)
        self._machines.append(machine)
        machine.ip("link set lo up")
        for switch, address in addresses.items():
            self.plug(machine, switch, address)
        return machine

    def plug(self, machine, switch, address):
        port = self.port(machine, switch)
        machine.ip(f"link add {switch} type veth peer name {port} netns {self.switches.name}")
        self.switches.ip(f"link set {port} master {switch} up")
        machine.ip(f"address add {address}/24 dev {switch}")
        machine.ip(f"link set {switch} up")

    def port(self, machine, switch):
        return f"{switch}{self._machines.index(machine)}"

    def block_multicast(self, machine, switch):
        self.switches.ip(f"link set {self.port(machine, switch)} type bridge_slave mcast_flood off")

    def close(self):
        for machine in self._machines:
            ip("netns", "delete", machine.name)

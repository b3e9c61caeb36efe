import asyncio
import errno
import socket

import pytest

from mastermind_client.network.address import Address
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import ConnectionFailed


async def explanation(monkeypatch, errors, port=7326):
    """What dialing says when the host has one address for each error. No packet is sent."""
    remaining = list(errors)

    async def resolve(host, port, **options):
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", port)) for _ in errors]

    async def fail(new_socket, address):
        raise remaining.pop(0)

    loop = asyncio.get_running_loop()
    monkeypatch.setattr(loop, "getaddrinfo", resolve)
    monkeypatch.setattr(loop, "sock_connect", fail)
    with pytest.raises(ConnectionFailed) as caught:
        await socket_dialer(Address("localhost", port))()
    return str(caught.value)


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ([errno.EHOSTUNREACH], "no route"),
        ([errno.ENETUNREACH], "no route"),
        ([errno.EHOSTDOWN], "no route"),
        ([errno.ECONNREFUSED], "refused the connection"),
        ([errno.ETIMEDOUT], "timed out"),
        ([errno.EACCES], "This machine forbids"),
        ([errno.EMFILE], "Cannot connect to localhost:7326: unreachable"),
        ([errno.ENETUNREACH, errno.EHOSTUNREACH], "no route"),
        ([errno.EADDRNOTAVAIL, errno.ECONNREFUSED], "refused the connection"),
        ([errno.ECONNREFUSED, errno.ENETUNREACH], "refused the connection"),
    ],
)
async def test_a_failure_is_explained_by_its_number_and_not_its_text(monkeypatch, numbers, said):
    errors = [OSError(number, "unreachable") for number in numbers]
    assert said in await explanation(monkeypatch, errors)


@pytest.mark.parametrize(("number", "said"), [(1232, "no route"), (121, "timed out")])
async def test_windows_has_numbers_of_its_own(monkeypatch, number, said):
    error = OSError(errno.EINVAL, "Fehler")
    error.winerror = number
    assert said in await explanation(monkeypatch, [error])


async def test_a_failure_on_a_web_port_offers_the_usual_one(monkeypatch):
    said = await explanation(monkeypatch, [OSError(errno.ECONNREFUSED, "")], port=80)
    assert said.endswith("If the game is on its usual port, type localhost.")

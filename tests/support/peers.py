"""Players who speak the bare protocol, to keep a browser company at little cost."""

import contextlib
import itertools
import json

from websockets.sync.client import connect

from tests.support.programs import PATIENCE


class Peer:
    """One connection. It has `room` and `seat` once it is seated."""

    def __init__(self, socket):
        self.heard = []
        self._socket = socket
        self._ids = itertools.count(1)

    def do(self, kind, **fields):
        """Send a command, and wait until it is accepted."""
        id = next(self._ids)
        self._socket.send(json.dumps({"type": kind, "id": id, **fields}))
        while (outcome := self._receive()).get("id") != id:
            if outcome["type"] == "seated":
                self.room = outcome["room"]
                self.seat = outcome.get("seat")
        assert outcome["type"] == "done", outcome

    def hears(self, kind, **fields):
        """Wait for a message with these fields, and return it. It may have come already."""
        wanted = {"type": kind, **fields}
        messages = itertools.chain(list(self.heard), iter(self._receive, None))
        return next(message for message in messages if wanted.items() <= message.items())

    def guesses_scored(self):
        """The code of every guess that the server has counted, as far as this peer may see."""
        self.do("list")  # Its answer follows everything that has happened.
        return [event["code"] for event in self.heard if event["type"] == "guess_scored"]

    def start(self, secret, round=1):
        """Start a round, as the owner and maker."""
        self.do("start")
        self.do("set_code", round=round, code=secret)

    def disconnect(self):
        self._socket.close()

    def _receive(self):
        self.heard.append(json.loads(self._socket.recv(PATIENCE)))
        return self.heard[-1]


class Peers(contextlib.ExitStack):
    """Seats peers on the server at HOST:PORT, and disconnects them at the end."""

    def __init__(self, address):
        super().__init__()
        self._url = f"ws://{address}/v1"

    def create(self, name="Ada", **fields):
        """The owner of a new room, who is its maker unless told otherwise."""
        peer = self.connect()
        peer.do("create", name=name, **fields)
        return peer

    def join(self, room, name, **fields):
        peer = self.connect()
        peer.do("join", room=room, name=name, **fields)
        return peer

    def connect(self):
        socket = connect(self._url, proxy=None, max_queue=None, ping_interval=None)
        return Peer(self.enter_context(socket))

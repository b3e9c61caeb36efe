"""A prompt-toolkit input whose keys have been through the `KeyDecoder`."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress

from mastermind_client.terminal.keys.decoder import KeyDecoder

WAIT_AFTER_ESCAPE = 0.05
"""After this many seconds without input, the reader should call `flush_keys`."""


class DecodedInput(Input):
    def __init__(self, terminal: Input) -> None:
        self._terminal = terminal
        self._decoder = KeyDecoder()

    def read_keys(self) -> list[KeyPress]:
        return self._decoder.feed(self._terminal.read_keys())

    def flush_keys(self) -> list[KeyPress]:
        return self._decoder.feed(self._terminal.flush_keys()) + self._decoder.flush()

    @property
    def closed(self) -> bool:
        return self._terminal.closed

    def fileno(self) -> int:
        return self._terminal.fileno()

    def typeahead_hash(self) -> str:
        return self._terminal.typeahead_hash()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._terminal.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._terminal.cooked_mode()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return self._terminal.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        return self._terminal.detach()

"""The process between the game and a bot's worker, which ends the bot's whole process tree.

It runs the command in its arguments and passes its own input on. The tree ends when the worker
does, or when that input does: the game has closed it, or was killed. The worker cannot watch for
this itself, because a bot that is stuck in C code stops all of its threads.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

from mastermind_client.bots import MEMORY_LIMIT

if sys.platform == "win32":
    from mastermind_client.bots.windows_tree import confine_descendants, end_descendants
else:
    from mastermind_client.bots.posix_tree import confine_descendants, end_descendants

_TIME_TO_EXIT = 0.5
"""Seconds in which an idle worker can flush its files and close its pools."""
_LARGEST_READ = 2**16


def main(command: list[str]) -> None:
    confine_descendants(MEMORY_LIMIT)
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    signal.signal(signal.SIGTERM, lambda *_: worker.kill())
    threading.Thread(target=_relay_input, args=(worker,), daemon=True).start()
    worker.wait()
    end_descendants(worker.pid)


def _relay_input(worker: "subprocess.Popen[bytes]") -> None:
    """Copy this process's input to the worker's. At its end, end the worker."""
    assert worker.stdin is not None
    with suppress(OSError), worker.stdin:
        while data := os.read(sys.stdin.fileno(), _LARGEST_READ):
            worker.stdin.write(data)
            worker.stdin.flush()
    time.sleep(_TIME_TO_EXIT)
    worker.kill()


if __name__ == "__main__":
    main(sys.argv[1:])

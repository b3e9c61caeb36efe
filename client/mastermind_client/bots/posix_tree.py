"""Limiting and ending a process's descendants, on Linux and macOS."""

import sys

assert sys.platform != "win32"

import ctypes
import os
import resource
import signal
from contextlib import suppress
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def confine_descendants(memory_limit: int) -> None:
    """Cap the memory of each process started from here on, and keep track of them all."""
    # RLIMIT_AS would also count address space that threads and libraries reserve but never use.
    current_limit, _ = resource.getrlimit(resource.RLIMIT_DATA)
    if current_limit == resource.RLIM_INFINITY or current_limit > memory_limit:
        with suppress(ValueError, OSError):  # macOS may refuse.
            resource.setrlimit(resource.RLIMIT_DATA, (memory_limit, memory_limit))
    if sys.platform == "linux":
        # Orphans become children of this process, even those that have left the worker's group.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_descendants(group: int) -> None:
    """Kill a child's process group and, on Linux, every other descendant too."""
    with suppress(ProcessLookupError, PermissionError):  # Nothing in the group is alive.
        os.killpg(group, signal.SIGKILL)
    # Each child that dies hands its own children to this process.
    while children := _children():
        for child in children:
            os.kill(child, signal.SIGKILL)
        for child in children:
            os.waitpid(child, 0)


def _children() -> list[int]:
    """The ids of this process's children. It finds none on a system without Linux's /proc."""
    children = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # That process has just ended.
            if b"\nPPid:\t%d\n" % os.getpid() in (process / "status").read_bytes():
                children.append(int(process.name))
    return children

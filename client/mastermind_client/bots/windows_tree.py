"""Limiting and ending a process's descendants on Windows, by a job object."""

import sys

assert sys.platform == "win32"

import ctypes
from ctypes import wintypes

_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_PROCESS_MEMORY = 0x0100
_LIMIT_KILL_ON_JOB_CLOSE = 0x2000

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = wintypes.HANDLE
_kernel.GetCurrentProcess.restype = wintypes.HANDLE


class _BasicLimits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("process_time", wintypes.LARGE_INTEGER),
        ("job_time", wintypes.LARGE_INTEGER),
        ("flags", wintypes.DWORD),
        ("least_working_set", ctypes.c_size_t),
        ("most_working_set", ctypes.c_size_t),
        ("most_processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priority_class", wintypes.DWORD),
        ("scheduling_class", wintypes.DWORD),
    )


class _ExtendedLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_ulonglong * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peak_process_memory", ctypes.c_size_t),
        ("peak_job_memory", ctypes.c_size_t),
    )


def confine_descendants(memory_limit: int) -> None:
    """Cap the memory of each process started from here on, and have them all end with this one."""
    limits = _ExtendedLimits(
        basic=_BasicLimits(flags=_LIMIT_PROCESS_MEMORY | _LIMIT_KILL_ON_JOB_CLOSE),
        process_memory=memory_limit,
    )
    job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
    _kernel.SetInformationJobObject(
        job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    _kernel.AssignProcessToJobObject(job, wintypes.HANDLE(_kernel.GetCurrentProcess()))
    # Ctrl-C reaches every process in a console, and is meant for the game. Children inherit this.
    _kernel.SetConsoleCtrlHandler(None, True)


def end_descendants(group: int) -> None:
    """Does nothing: Windows ends the whole job as this process exits and its handle closes."""

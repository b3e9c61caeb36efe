"""The standard streams, made to behave on Windows as they do elsewhere."""

import errno
import importlib
import io
import os
import stat
import sys

_STANDARD_OUTPUT = 1


def allow_any_text() -> None:
    """Let standard output and standard error take any character without failing."""
    encoding = None  # Whichever the stream has.
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        encoding = "utf-8"  # A file or a pipe would get a code page, with one alphabet.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def prepare_for_blocking_reads() -> None:
    """Call this before a thread waits on standard input.

    On Windows, loading NumPy looks at standard input, and so hangs until a waiting read returns.
    No thread can start or end meanwhile (numpy/numpy#24290).
    """
    if sys.platform == "win32":
        importlib.import_module("numpy")


def is_terminal(descriptor: int) -> bool:
    """Like `os.isatty`, except that on Windows the null device does not count."""
    if not os.isatty(descriptor):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def is_closed_pipe(error: Exception) -> bool:
    """Whether an error means that the reader of standard output, such as `head`, has gone."""
    if isinstance(error, BrokenPipeError):
        return True
    if sys.platform == "win32" and isinstance(error, OSError):
        # Windows says "invalid argument", as it also does of a file with an impossible name.
        is_pipe = stat.S_ISFIFO(os.fstat(_STANDARD_OUTPUT).st_mode)
        return is_pipe and error.errno == errno.EINVAL and error.filename is None
    return False

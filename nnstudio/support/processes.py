"""Child processes: plain programs on pipes.

Unlike multiprocessing's they never import the caller's script, so it needs no guard; and they can be
killed at any moment, leaving nothing behind.
"""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO

Process = subprocess.Popen[bytes]

# What follows `python` to start a child. The program in the USB folder answers to the same words.
CHILD_ARGUMENTS = ["-P", "-m", "nnstudio.support.processes"]


def launch(module: str) -> Process:
    """Run the `serve` function of one of our modules."""
    # It imports what this process would, and starts no BLAS threads only to leave them idle.
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        "OPENBLAS_NUM_THREADS": "1",
    }
    return subprocess.Popen(
        [sys.executable, *CHILD_ARGUMENTS, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        # Ctrl+C is for the caller alone, and Windows is to open no console and keep the window first in line.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
        | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def dismiss(process: Process) -> None:
    # Leaving it closes the pipes, one of which may be broken.
    with suppress(OSError), process:
        process.kill()
    process.wait()


def end_with_parent() -> None:
    """For a child that takes no orders. Its standard input closes however the parent ends."""

    def watch() -> None:
        # On Windows, a thread that waits on the pipe itself would hold up the loading of libraries.
        if sys.platform == "win32":
            import _winapi
            import msvcrt

            with suppress(OSError):
                while True:
                    _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0))
                    time.sleep(0.2)
        else:
            os.read(0, 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def lock(file: BinaryIO) -> None:
    """Hold a file until it is closed or the process ends. Raises OSError if another holds it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def be_child() -> None:
    import_module(sys.argv[-1]).serve()


if __name__ == "__main__":
    be_child()

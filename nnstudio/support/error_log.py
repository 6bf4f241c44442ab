"""Errors that we did not foresee: each is written to a log file, and told to the user in calm words."""

import logging
import os
import platform
import threading
import time
import traceback
from pathlib import Path

from nnstudio.support.files import make_private, user_folder
from nnstudio.support.messages import Message, Problem

# A full log takes the place of the one before it, so there are never more than two.
MAX_LOG_BYTES = 500_000
_MAX_ENTRY_LETTERS = 20_000
# An error that comes again within this time of its last coming is the same one going on.
_QUIET_SECONDS = 60


class Repeats:
    """Knows an error by its kind and the line that raised it."""

    def __init__(self) -> None:
        self._last_seen: dict[object, float] = {}

    def is_news(self, error: BaseException) -> bool:
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        key, now = (type(error), *places[-1:]), time.monotonic()
        before, self._last_seen[key] = self._last_seen.get(key), now
        return before is None or now - before > _QUIET_SECONDS


_repeats, _writing = Repeats(), threading.Lock()


def log_path() -> Path:
    return user_folder() / "errors.log"


def _append(error: BaseException, path: Path) -> None:
    from importlib.metadata import distributions

    versions = [each.version for each in distributions(name="nnstudio")]
    heading = " ".join([time.strftime("%Y-%m-%d %H:%M:%S"), "nnstudio", *versions[:1], platform.platform()])
    trace = "".join(traceback.format_exception(error))
    entry = f"{heading}\n{trace[:_MAX_ENTRY_LETTERS].rstrip()}\n\n".encode(errors="replace")
    if path.exists() and path.stat().st_size + len(entry) > MAX_LOG_BYTES:
        path.replace(path.with_suffix(".old.log"))
    path.touch(0o600)
    with path.open("ab") as stream:
        stream.write(entry)


def _logged(error: BaseException) -> bool:
    path = log_path()
    with _writing:
        try:
            if _repeats.is_news(error):
                logging.getLogger("nnstudio").error("Unexpected error", exc_info=error)
                make_private(path.parent)
                _append(error, path)
        except OSError:
            return False
    return os.access(path, os.W_OK)


def error_message(error: BaseException) -> Message:
    """What to tell the user of any error. One that we did not foresee is logged, too."""
    if isinstance(error, Problem):
        return error.message
    if isinstance(error, MemoryError):
        return Message("This needs more memory than there is. Use fewer rows or a smaller network.")
    kind = type(error).__name__
    if _logged(error):
        return Message(
            "Something went wrong inside the studio ({kind}). Your work can still be saved. "
            "The details are in {file}",
            kind=kind,
            file=str(log_path()),
        )
    return Message(
        "Something went wrong inside the studio ({kind}). Your work can still be saved.", kind=kind
    )

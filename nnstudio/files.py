"""What to do when the disk fails us: a plain message, and the old file left whole."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from nnstudio.messages import Problem


def unopened(path: Path, error: OSError) -> Problem:
    return Problem(
        "{file} could not be opened ({reason}). Check the name, and close it in other programs.",
        file=str(path),
        reason=error.strerror or str(error),
    )


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only once every byte is on the disk."""
    target = path.resolve()
    draft = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        with draft.open("xb") as stream:
            if target.is_file():
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise Problem(
            "{file} could not be written ({reason}). Choose another folder or name.",
            file=str(path),
            reason=error.strerror or str(error),
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()

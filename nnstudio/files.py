"""What to do when the disk fails us: a plain message, and the old file left whole."""

import hashlib
import os
import shutil
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from nnstudio.messages import Problem


def user_folder() -> Path:
    """Where unsaved work and the log of errors are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("NNSTUDIO_DATA_FOLDER") or user_data_path("nnstudio", appauthor=False))


def make_private(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)


def unopened(path: Path, error: OSError) -> Problem:
    return Problem(
        "{file} could not be opened ({reason}). Check the name, and close it in other programs.",
        file=str(path),
        reason=error.strerror or str(error),
    )


def digest(path: Path) -> str:
    """The SHA-256 of a file's content."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        raise unopened(path, error) from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only once every byte is on the disk."""
    target = path.resolve()
    # The file's own name may leave no room for more letters.
    mark = f".{zlib.crc32(os.fsencode(target.name)):08x}-"
    draft = target.parent / f"{mark}{uuid.uuid4().hex}.part"
    # A write that was killed could not clear up after itself.
    with suppress(OSError):
        for earlier in target.parent.glob(f"{mark}*.part"):
            earlier.unlink()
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

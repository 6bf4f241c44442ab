"""Writing files safely: no other work is overwritten, and a failure leaves the old file whole."""

import hashlib
import io
import os
import re
import shutil
import stat
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from nnstudio.support.file_kinds import OCCASIONAL_COLUMNS, OTHER, TABLE, column_names, kind_of
from nnstudio.support.messages import Message, Problem, SettingProblem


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


def overwrites_input(path: Path) -> Problem:
    return SettingProblem("Writing to {file} would overwrite an input. Choose another name.", file=str(path))


def is_stream(path: Path) -> bool:
    """A pipe, a device, or a file that the shell has opened for us. These are written to, never replaced."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    is_descriptor = re.fullmatch(r"/dev/std(out|err)|/(dev|proc/\w+)/fd/\d+", path.as_posix())
    return not stat.S_ISDIR(mode) and (bool(is_descriptor) or not stat.S_ISREG(mode))


def has_content(path: Path) -> bool:
    """Whether anything would be lost by replacing it."""
    try:
        return not is_stream(path) and path.is_file() and path.stat().st_size > 0
    except OSError:
        return False


def check_replaceable(path: Path, kind: str, draft: Path | None = None) -> None:
    """Refuse a file that holds neither this kind of content nor the kind that `draft` holds."""
    if not has_content(path):
        return
    try:
        found = kind_of(path)
        is_alike = draft is not None and found == kind_of(draft) != OTHER
        if is_alike and found == TABLE:
            # Nothing marks either as ours, so only the same columns show an earlier output.
            is_alike = draft is not None and _columns(path) == _columns(draft)
    except OSError as error:
        raise unopened(path, error) from error
    if found != kind and not is_alike:
        raise SettingProblem(
            "{file} holds {content}, which this would overwrite. "
            "Choose another name, or delete the file first.",
            file=str(path),
            content=Message(found),
        )


def _columns(path: Path) -> set[str]:
    return set(column_names(path)) - set(OCCASIONAL_COLUMNS)


@contextmanager
def replacing(path: Path, kind: str = "") -> Iterator[BinaryIO]:
    """Write a file for the user. What is there gives way only if it is of `kind`, or like what is written."""
    with _writing(path, partial(check_replaceable, path, kind)) as stream:
        yield stream


@contextmanager
def replacing_own(path: Path) -> Iterator[BinaryIO]:
    """Write a file that the studio itself names and keeps, whatever it holds at present."""
    with _writing(path, lambda draft: None) as stream:
        yield stream


@contextmanager
def _writing(path: Path, check: Callable[[Path], None]) -> Iterator[BinaryIO]:
    try:
        with _appending(path) if is_stream(path) else _drafting(path.resolve(), check) as stream:
            yield stream
    except OSError as error:
        raise Problem(
            "{file} could not be written ({reason}). Choose another folder or name.",
            file=str(path),
            reason=error.strerror or str(error),
        ) from error


@contextmanager
def _appending(path: Path) -> Iterator[BinaryIO]:
    # An archive's writer goes back over what it has written, which a pipe does not allow.
    whole = io.BytesIO()
    yield whole
    with path.open("ab") as stream:
        stream.write(whole.getbuffer())


@contextmanager
def _drafting(target: Path, check: Callable[[Path], None]) -> Iterator[BinaryIO]:
    """Write beside `target`, and take its place only once every byte is on the disk."""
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
        check(draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()

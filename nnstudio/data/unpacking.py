"""What a file claims about its size is checked before any memory is given to it. See docs/limits.md."""

import csv
import json
import math
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from tokenize import TokenError
from typing import IO, Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import Problem

MAX_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000

# All that reading a broken or foreign file can raise, from the zip reader to the settings.
DAMAGE = (
    zipfile.BadZipFile, zlib.error, csv.Error, EOFError, LookupError, ValueError, TypeError, AttributeError,
    ArithmeticError, AssertionError, RuntimeError, StopIteration, OSError,
)  # fmt: skip
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def out_of_memory(file: str) -> Problem:
    return Problem(
        "There is not enough memory to open {file}. Close other programs or use fewer rows.", file=file
    )


def check_file_size(path: Path) -> None:
    if path.stat().st_size > MAX_BYTES:
        raise Problem(
            "{file} is larger than {most} MB. Save the part that you need in a smaller file.",
            file=path.name,
            most=MAX_BYTES // 1_000_000,
        )


def check_unpacked(file: str, size: int, most: int | None = None) -> None:
    most = most or MAX_UNPACKED_BYTES
    if size > most:
        raise Problem(
            "{file} unpacks to more than {most} MB. Save the part that you need in a smaller file.",
            file=file,
            most=most // 1_000_000,
        )


def checked_members(archive: zipfile.ZipFile, file: str) -> list[str]:
    check_unpacked(file, sum(member.file_size for member in archive.infolist()))
    return archive.namelist()


def member_bytes(archive: zipfile.ZipFile, name: str) -> bytes:
    """`ZipFile.read` would unpack a gigabyte before it saw that the member had lied about its size."""
    with archive.open(name) as stream:
        return stream.read(archive.getinfo(name).file_size + 1)


def read_array(stream: IO[bytes], file: str, most: int | None = None) -> Array | None:
    """The array of a .npy stream, or None if it is pickled. Raises ValueError if it is damaged."""
    npy = np.lib.format
    header = npy.read_array_header_1_0 if npy.read_magic(stream) == (1, 0) else npy.read_array_header_2_0
    try:
        shape, _, kind = header(stream)
    except (TokenError, SyntaxError) as error:
        raise ValueError("the array's header is damaged") from error
    if kind.hasobject:
        return None
    check_unpacked(file, math.prod(shape) * max(kind.itemsize, 1), most)
    stream.seek(0)
    array = npy.read_array(stream, allow_pickle=False)
    check_characters(array)
    return array


def check_characters(array: Array) -> None:
    """NumPy takes any number for a character, and Python fails on it later."""
    for name in array.dtype.names or ():
        check_characters(array[name])
    if array.dtype.kind == "U":
        array.tobytes().decode("utf-32-be" if array.dtype.str[0] == ">" else "utf-32-le")


def parsed_json(text: str | bytes, hook: Callable[[dict[str, Any]], Any] | None = None) -> Any:
    """JSON can spell half a character, which could then be neither shown nor saved."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text))
    if _SURROGATE_ESCAPE.search(text):
        json.dumps(json.loads(text), ensure_ascii=False).encode()
    return json.loads(text, object_hook=hook)

"""Where machine code is kept. numba misses a change in another file, so our folders' names reflect it."""

import atexit
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numpy as np

_STAND_IN = "NNSTUDIO_TEMPORARY_KERNELS"
_CONSTANTS = (int, float, complex, str, bytes, tuple, np.generic)


@cache
def cache_folder() -> Path:
    """Named by the sources of all the kernels."""
    from platformdirs import user_cache_path

    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        if re.search(rb"(?m)^@\w*kernel", source := path.read_bytes()):
            digest.update(source)
    usual = user_cache_path("nnstudio", appauthor=False) / "kernels" / digest.hexdigest()[:16]
    folder = Path(os.environ.get(_STAND_IN, usual))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        # numba would turn to the installation's folder, and fail if that is read-only too.
        folder = Path(tempfile.mkdtemp(prefix="nnstudio-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        # Child processes use it too. They are killed, and would leave their own behind.
        os.environ[_STAND_IN] = str(folder)
    return folder


def folder_for(name: str, values: Iterable[Any], arguments: tuple) -> Path:
    """One kernel's folder. numba writes constants, and the places of named fields, into the machine code."""
    fixed = [
        (value.dtype.str, value.tolist()) if isinstance(value, np.ndarray) else value
        for value in values
        if isinstance(value, (*_CONSTANTS, np.ndarray))
    ]
    digest = hashlib.sha256(repr((name, fixed, list(_fields_of(arguments)))).encode())
    return cache_folder() / digest.hexdigest()[:12]


def values_read_by(function: Any, seen: set[Any]) -> Iterator[Any]:
    """What a kernel reads from outside itself, with what the kernels that it calls read."""
    if function in seen:
        return
    seen.add(function)
    names = list(dict.fromkeys(_names_in(function.__code__)))
    values = [function.__globals__.get(name) for name in names] + list(function.__defaults__ or ())
    # The list grows as it is read: a constant may be an attribute of a module.
    for value in values:
        yield value
        if isinstance(value, ModuleType | type):
            if (function, value) not in seen:
                seen.add((function, value))
                values += [vars(value).get(name) for name in (*names, "_fields")]
        elif callee := getattr(value, "_function", None):
            yield from values_read_by(callee, seen)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _fields_of(values: tuple) -> Iterator[tuple[str, ...]]:
    for value in values:
        if isinstance(value, tuple):
            yield getattr(value, "_fields", ())
            yield from _fields_of(value)

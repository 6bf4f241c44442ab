"""A kernel's machine code on disk: numba's own cache, made safe from damage and from edited constants."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.core.caching import FunctionCache

_CONSTANTS = (int, float, complex, str, bytes, tuple, np.generic)


class KernelCache(FunctionCache):
    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        # The folder is read only here; a program that embeds us keeps its own.
        config: Any = numba.config
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            super().__init__(function)
        finally:
            config.CACHE_DIR = theirs
        self._constants = hashlib.sha256(repr(list(_constants_of(function, set()))).encode()).hexdigest()

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        """numba writes constants, and the places of a named tuple's fields, into the machine code."""
        return super()._index_key(sig, codegen), self._constants, tuple(_fields_of(sig))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:
            # A damaged file is read with errors of any kind. With no entry, the kernel is compiled again.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        # On a full disk, or past damage that could not be cleared, the kernel still runs.
        with suppress(Exception):
            super().save_overload(sig, data)


def _constants_of(function: Any, seen: set[Any]) -> Iterator[Any]:
    """The values that a kernel reads from outside itself, with those of the kernels that it calls."""
    if function in seen:
        return
    seen.add(function)
    names = list(dict.fromkeys(_names_in(function.__code__)))
    values = [function.__globals__.get(name) for name in names] + list(function.__defaults__ or ())
    # The list grows as it is read: a constant may be an attribute of a module.
    for value in values:
        if isinstance(value, _CONSTANTS):
            yield value
        elif isinstance(value, np.ndarray):
            yield value.dtype.str, value.tolist()
        elif isinstance(value, ModuleType | type):
            if (function, value) not in seen:
                seen.add((function, value))
                values += [vars(value).get(name) for name in (*names, "_fields")]
        elif callee := getattr(value, "_function", None):
            yield from _constants_of(callee, seen)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _fields_of(kinds: Any) -> Iterator[tuple[str, ...]]:
    for kind in getattr(kinds, "args", kinds):
        if isinstance(kind, numba.types.BaseTuple):
            yield tuple(getattr(kind, "fields", ()))
            yield from _fields_of(kind.types)

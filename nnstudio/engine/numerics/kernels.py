"""`@kernel`: a loop that numba compiles on first use, keeps on disk, and runs without Python's lock.

numba takes a second to import, so nothing here touches it until a kernel is called.
"""

import atexit
import gc
import hashlib
import math
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from nnstudio.data.table import Array

F = TypeVar("F", bound=Callable[..., Any])

_CACHE_LINE = 64
_STAND_IN = "NNSTUDIO_TEMPORARY_KERNELS"


@cache
def cache_folder() -> Path:
    """Named by the kernels' sources, because numba misses a change in another file's helper."""
    from platformdirs import user_cache_path

    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        if b"@kernel" in (source := path.read_bytes()) or b"@summing_kernel" in source:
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


@cache
def _numba() -> Any:
    import llvmlite.binding
    import numba

    # Unrolling loops of unknown length takes a third of the compiling, and a layer's loops are short.
    llvmlite.binding.set_option("nnstudio", "--unroll-runtime=false")
    return numba


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The compiler makes so many objects that the search for garbage would take a tenth of its time."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Callee:
    """Something that kernels call."""

    def link(self) -> None:
        """Give an address to each name that it leaves in its callers' machine code."""


class Kernel(Callee):
    def __init__(self, function: Callable[..., Any], liberties: set[str], *, inlined: bool = True) -> None:
        self._function = function
        self._options = {
            "error_model": "numpy",
            "fastmath": liberties,
            "no_cfunc_wrapper": True,
            # Passing arrays from kernel to kernel would cost as much as a small layer.
            "forceinline": inlined,
            # Kernels allocate nothing, and counting references to slices would cost more than the maths.
            "_nrt": False,
        }
        self._has_run = False

    @cached_property
    def _compiled(self) -> Any:
        from nnstudio.engine.numerics.kernel_cache import KernelCache

        compiled = _numba().njit(self._function, nogil=True, **self._options)
        compiled._cache = KernelCache(self._function, cache_folder())
        return compiled

    @cached_property
    def _inner(self) -> Any:
        """What only other kernels call needs no way in from Python, and no file of its own."""
        if self._has_run:
            return self._compiled
        return _numba().njit(self._function, no_cpython_wrapper=True, **self._options)

    @property
    def _numba_type_(self) -> Any:
        """Lets one kernel call another."""
        return self._inner._numba_type_

    def link(self) -> None:
        # numba follows the calls when it compiles, but not when it loads from disk.
        for name in self._function.__code__.co_names:
            if isinstance(callee := self._function.__globals__.get(name), Callee):
                callee.link()

    def __call__(self, *arguments: Any) -> Any:
        if self._has_run:
            return self._compiled(*arguments)
        with _without_collecting():
            self.link()
            result = self._compiled(*arguments)
        self._has_run = True
        return result


@cache
def address_of(function: Callable[..., float]) -> int:
    """For `native.call`, of a kernel that has run. Nothing checks the types of a call by address."""
    compiled = next(iter(cast(Kernel, function)._compiled.overloads.values()))
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))


def aligned(array: Array) -> Array:
    """The array, or a copy, that begins on a cache line. A vector load that straddles two is slow."""
    if array.ctypes.data % _CACHE_LINE == 0:
        return array
    copy = aligned_empty(array.shape)
    copy[...] = array
    return copy


def aligned_empty(shape: tuple[int, ...]) -> Array:
    room = np.empty(8 * math.prod(shape) + _CACHE_LINE, dtype=np.uint8)
    return np.ndarray(shape, np.float64, room, -room.ctypes.data % _CACHE_LINE)


def kernel(function: F) -> F:
    return cast(F, Kernel(function, {"contract"}))


def summing_kernel(function: F) -> F:
    """A kernel that may reorder its sums, and so add several terms at once. NaN still spreads."""
    return cast(F, Kernel(function, {"contract", "reassoc", "nsz"}))

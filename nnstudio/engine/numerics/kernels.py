"""`@kernel`: a loop that numba compiles on first use, keeps on disk, and runs without Python's lock.

numba takes a second to import, so nothing here touches it until a kernel is called.
"""

import gc
import math
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.blas import Routine
from nnstudio.engine.numerics.kernel_cache import folder_for, values_read_by

F = TypeVar("F", bound=Callable[..., Any])

_CACHE_LINE = 64
_COMPILING = threading.RLock()
_IN_ORDER, _IN_ANY_ORDER = {"contract"}, {"contract", "reassoc", "nsz"}
_OPTIONS = {
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    # Passing arrays from kernel to kernel would cost as much as a small layer.
    "forceinline": True,
    # Kernels allocate nothing, and counting references would double the time of a short step.
    # `numba.extending.register_jitable` documents this option.
    "_nrt": False,
}


class Partial(NamedTuple):
    """A kernel with its first argument, as a value: `partial.function(partial.data, ...)`.

    numba compiles a callee anew inside every caller, but not one that comes as a first-class function.
    """

    function: Any
    data: Any


@cache
def _numba() -> Any:
    import numba
    from numba.extending import typeof_impl

    @cache
    def type_of_partial(function: Any) -> Any:
        signature = function.nopython_signatures[0]
        return numba.types.NamedTuple((numba.types.FunctionType(signature), signature.args[0]), Partial)

    typeof_impl.register(Kernel, lambda callee, _: numba.typeof(callee._inner))
    typeof_impl.register(Partial, lambda partial, _: type_of_partial(partial.function))
    return numba


@contextmanager
def _compiling(folder: Path) -> Iterator[None]:
    """numba's settings are the whole process's, and a program that embeds us keeps its own."""
    config = _numba().config
    with _COMPILING:
        theirs = config.CACHE_DIR, config.OPT, gc.isenabled()
        # Higher levels unroll loops of unknown length, which slows both the compiler and our short loops.
        config.CACHE_DIR, config.OPT = str(folder), type(config.OPT)(1)
        # The compiler makes so many objects that the search for garbage would take a tenth of its time.
        gc.disable()
        try:
            yield
        finally:
            config.CACHE_DIR, config.OPT, was_collecting = theirs
            if was_collecting:
                gc.enable()


class Kernel:
    def __init__(self, function: Callable[..., Any], fastmath: set[str], **options: Any) -> None:
        self._function = function
        self._options = _OPTIONS | {"fastmath": fastmath} | options
        self._compiled: Any = None
        self._has_run = False

    @cached_property
    def _inner(self) -> Any:
        """What only other kernels call needs no way in from Python, and no file of its own."""
        return self._compiled or _numba().njit(self._function, no_cpython_wrapper=True, **self._options)

    def __call__(self, *arguments: Any) -> Any:
        if self._has_run:
            return self._run(arguments)
        values = list(values_read_by(self._function, set()))
        self._folder = folder_for(self._function.__qualname__, values, arguments)
        with _compiling(self._folder):
            for value in values:
                if isinstance(value, Routine):
                    value.link()
            self._compiled = self._compiled or self._entry(cache=True)
            result = self._run(arguments)
        self._has_run = True
        return result

    def _entry(self, *, cache: bool) -> Any:
        return _numba().njit(self._function, nogil=True, cache=cache, **self._options)

    def _run(self, arguments: tuple) -> Any:
        try:
            return self._compiled(*arguments)
        except Exception as error:
            # A damaged file is read with errors of any kind. A kernel that has code raised its own.
            types = tuple(map(_numba().typeof, arguments))
            is_its_own = self._has(types) and not isinstance(error, OSError)
            if is_its_own or isinstance(error, _numba().NumbaError):
                raise
        shutil.rmtree(self._folder, ignore_errors=True)
        with suppress(Exception):
            self._compiled.compile(types)
        if not self._has(types):
            # Past damage that could not be cleared, the kernel still runs.
            self._compiled = self._entry(cache=False)
        return self._compiled(*arguments)

    def _has(self, types: tuple) -> bool:
        return any(each[: len(types)] == types for each in self._compiled.signatures)


class _KernelOrPython(Kernel):
    def __init__(self, function: Callable[..., Any], in_python: Callable[..., Any]) -> None:
        super().__init__(function, _IN_ORDER, forceinline=False)
        self._in_python = in_python

    def __call__(self, *arguments: Any) -> Any:
        return self._in_python(*arguments)


def kernel(function: F) -> F:
    return cast(F, Kernel(function, _IN_ORDER))


def summing_kernel(function: F) -> F:
    """A kernel that may reorder its sums, and so add several terms at once. NaN still spreads."""
    return cast(F, Kernel(function, _IN_ANY_ORDER))


def batch_kernel(function: F) -> F:
    """A summing kernel that is not inlined: beside a batch a call is free, and each copy is compiled."""
    return cast(F, Kernel(function, _IN_ANY_ORDER, forceinline=False, no_cfunc_wrapper=False))


def kernel_or_python(function: F, in_python: Callable[..., Any] | None = None) -> F:
    """Kernels call it compiled. Python runs it as it is, or runs `in_python`, and so needs no compiler."""
    return cast(F, _KernelOrPython(function, in_python or function))


def partial_of(function: Callable[..., Any], data: Any, *example: Any) -> Partial:
    """Of a `batch_kernel`. An example of its other arguments gives it a signature, if it has none yet."""
    callee = cast(Kernel, function)
    if not callee._has_run:
        callee(data, *example)
    if _numba().typeof(data) != callee._compiled.signatures[0][0]:
        raise TypeError("a first-class kernel takes one type of data")
    return Partial(callee._compiled, data)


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

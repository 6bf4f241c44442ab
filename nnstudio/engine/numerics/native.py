"""Calls from a `@kernel` to code that is not compiled into it: BLAS, and kernels that are kept apart.

numba compiles a callee anew inside every caller. These calls go by name or by address, and cost it nothing.
BLAS reads a matrix column by column, so it sees each of ours transposed.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast, get_type_hints

from nnstudio.engine.numerics.kernels import Callee, Kernel, address_of

F = TypeVar("F", bound=Callable[..., Any])

# The letters that BLAS takes as options.
PLAIN, TRANSPOSED, LOWER, ANY_DIAGONAL = map(ord, "NTLN")


class _Instruction(Callee, ABC):
    """Looks like a function of any arguments to a kernel, and is written straight into its machine code."""

    returns: str

    @cached_property
    def _numba_type_(self) -> Any:
        from numba import types
        from numba.core.registry import cpu_target
        from numba.extending import intrinsic

        def emit(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            kinds = tuple(signature.args[0])
            return self._emit(
                context, builder, kinds, [builder.extract_value(packed[0], i) for i in range(len(kinds))]
            )

        @intrinsic
        def instruction(_: Any, *kinds: Any) -> Any:
            return getattr(types, self.returns)(types.StarArgTuple.from_types(self._takes(kinds))), emit

        cpu_target.typing_context.refresh()
        return cpu_target.typing_context.resolve_value_type(instruction)

    def _takes(self, given: tuple) -> tuple:
        return given

    @abstractmethod
    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any: ...


class _Fortran(_Instruction):
    """A routine of SciPy's BLAS or LAPACK, for kernels. It returns its last argument: LAPACK's verdict."""

    returns = "int64"

    def __init__(self, library: str, name: str) -> None:
        self.module, self.name, self.symbol = f"scipy.linalg.cython_{library}", name, f"nnstudio_{name}"

    def __call__(self, *arguments: Any) -> int:
        raise TypeError(f"{self.name} can be called only from a kernel")

    def link(self) -> None:
        from llvmlite.binding import add_symbol
        from numba.extending import get_cython_function_address

        add_symbol(self.symbol, get_cython_function_address(self.module, self.name))

    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any:
        from llvmlite import ir
        from numba.core import cgutils, types

        # Fortran takes everything by address. The low bytes of an integer serve as a letter or a shorter one.
        places = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else cgutils.alloca_once_value(builder, value)
            for kind, value in zip(kinds, values, strict=True)
        ]
        shape = ir.FunctionType(ir.VoidType(), [place.type for place in places])
        builder.call(cgutils.get_or_insert_function(builder.module, shape, self.symbol), places)
        return builder.load(places[-1])


dgemm, dgemv, dsyrk = (_Fortran("blas", name) for name in ("dgemm", "dgemv", "dsyrk"))
dpotrf, dpotrs, dtrtri = (_Fortran("lapack", name) for name in ("dpotrf", "dpotrs", "dtrtri"))


def _emit_call(context: Any, builder: Any, function: Any, signature: tuple, values: list) -> Any:
    from numba.core import cgutils

    status, value = context.call_conv.call_function(builder, function, *signature, values)
    with cgutils.if_unlikely(builder, status.is_error):
        context.call_conv.return_status_propagate(builder, status)
    return value


class _Apart(_Instruction, Kernel):
    returns = "none"

    def __init__(self, function: Callable[..., None]) -> None:
        super().__init__(function, {"contract"})
        self._symbol = f"{function.__module__}.{function.__name__}"

    def _takes(self, given: tuple) -> tuple:
        from numba import float64, int64

        if any(getattr(kind, "layout", "C") != "C" for kind in given):
            raise TypeError(f"{self._symbol} takes only contiguous arrays")
        hints = get_type_hints(self._function)
        return tuple(
            int64 if hint is int else float64[::1] for name, hint in hints.items() if name != "return"
        )

    def link(self) -> None:
        from llvmlite.binding import add_symbol

        Kernel.link(self)
        self._compiled.compile(self._takes(()))
        add_symbol(self._symbol, address_of(self))

    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any:
        from numba.core import cgutils, types

        shape = context.call_conv.get_function_type(types.none, kinds)
        function = cgutils.get_or_insert_function(builder.module, shape, self._symbol)
        return _emit_call(context, builder, function, (types.none, kinds), values)


class _Call(_Instruction):
    """`call(kernel, *arguments)`. Compiled code takes the kernel's address, so need not compile it again."""

    returns = "float64"

    def __call__(self, function: Callable[..., float], *arguments: Any) -> float:
        return function(*arguments)

    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any:
        from numba import float64

        shape = context.call_conv.get_function_type(float64, kinds[1:])
        function = builder.inttoptr(values[0], shape.as_pointer())
        return _emit_call(context, builder, function, (float64, kinds[1:]), values[1:])


call = _Call()


class _Either(Kernel):
    def __call__(self, *arguments: Any) -> Any:
        return self._function(*arguments)


def kernel_apart(function: F) -> F:
    """A kernel that is compiled once for all its callers. It takes ints and flat arrays, and returns None."""
    return cast(F, _Apart(function))


def kernel_for_batches(function: F) -> F:
    """A kernel for batch maths. It may reorder its sums."""
    # A call costs nothing beside a block of rows, and a copy at each call would have to be compiled.
    return cast(F, Kernel(function, {"contract", "reassoc", "nsz"}, inlined=False))


def kernel_or_python(function: F) -> F:
    """A function that leaves its loops to kernels. Python runs it as it is; a kernel, compiled."""
    return cast(F, _Either(function, set(), inlined=False))


def run_compiled(function: Callable[..., Any], *arguments: Any) -> Any:
    """Enter a `kernel_or_python` as a kernel."""
    return Kernel.__call__(cast(Kernel, function), *arguments)

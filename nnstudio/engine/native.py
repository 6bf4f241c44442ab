"""What a `@kernel` needs to take whole epochs of batch training without Python: BLAS, and calls by address.

BLAS reads a matrix column by column, so it sees each of ours transposed.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from nnstudio.engine.compiled import Kernel

F = TypeVar("F", bound=Callable[..., Any])

# The letters that BLAS takes as options.
PLAIN, TRANSPOSED, LOWER, ANY_DIAGONAL = map(ord, "NTLN")


class _Instruction(ABC):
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
            return getattr(types, self.returns)(types.StarArgTuple.from_types(kinds)), emit

        cpu_target.typing_context.refresh()
        return cpu_target.typing_context.resolve_value_type(instruction)

    @abstractmethod
    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any: ...


class _Fortran(_Instruction):
    """A routine of SciPy's BLAS or LAPACK, for kernels. It returns its last argument: LAPACK's verdict."""

    returns = "int64"

    def __init__(self, library: str, name: str) -> None:
        self.module, self.name, self.symbol = f"scipy.linalg.cython_{library}", name, f"nnstudio_{name}"

    def __call__(self, *arguments: Any) -> int:
        raise TypeError(f"{self.name} can be called only from a kernel")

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


dgemm, dsyrk = (_Fortran("blas", name) for name in ("dgemm", "dsyrk"))
dpotrf, dpotrs, dtrtri = (_Fortran("lapack", name) for name in ("dpotrf", "dpotrs", "dtrtri"))


@cache
def _link() -> None:
    """By name, because a kernel that held an address could not be kept on disk."""
    from llvmlite.binding import add_symbol
    from numba.extending import get_cython_function_address

    for routine in (dgemm, dsyrk, dpotrf, dpotrs, dtrtri):
        add_symbol(routine.symbol, get_cython_function_address(routine.module, routine.name))


class _Call(_Instruction):
    """`call(kernel, *arguments)`. Compiled code takes the kernel's address, so need not compile it again."""

    returns = "float64"

    def __call__(self, function: Callable[..., float], *arguments: Any) -> float:
        return function(*arguments)

    def _emit(self, context: Any, builder: Any, kinds: tuple, values: list) -> Any:
        from numba.core import cgutils, types

        convention, signature = context.call_conv, (types.float64, kinds[1:])
        function = builder.inttoptr(values[0], convention.get_function_type(*signature).as_pointer())
        status, value = convention.call_function(builder, function, *signature, values[1:])
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return value


call = _Call()


class _Linked(Kernel):
    def __init__(self, function: Callable[..., Any], liberties: set[str]) -> None:
        # A call costs nothing beside a block of rows, and a copy at each call would have to be compiled.
        super().__init__(function, liberties, inlined=False)

    @cached_property
    def _compiled(self) -> Any:
        _link()
        return super()._compiled


class _Either(_Linked):
    def __call__(self, *arguments: Any) -> Any:
        return self._function(*arguments)


def kernel_on_blas(function: F) -> F:
    """A kernel for batch maths. It may call BLAS, and reorder its sums."""
    return cast(F, _Linked(function, {"contract", "reassoc", "nsz"}))


def kernel_or_python(function: F) -> F:
    """A function that leaves its loops to kernels. Python runs it as it is; a kernel, compiled."""
    return cast(F, _Either(function, set()))


def run_compiled(function: Callable[..., Any], *arguments: Any) -> Any:
    """Enter a `kernel_or_python` as a kernel."""
    return Kernel.__call__(cast(Kernel, function), *arguments)

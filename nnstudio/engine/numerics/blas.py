"""SciPy's BLAS and LAPACK, for kernels. This file alone writes LLVM code, through `numba.extending`.

numba's own `np.dot` and `np.linalg` lack the symmetric products, and each use takes long to compile.
BLAS reads a matrix column by column, so it sees each of ours transposed.
"""

from functools import cache
from inspect import Parameter, Signature
from typing import Any

# The letters that BLAS takes as options.
PLAIN, TRANSPOSED, LOWER, ANY_DIAGONAL = map(ord, "NTLN")


class Routine:
    """Takes Fortran's arguments, and returns the last of them, which is LAPACK's `info`."""

    def __init__(self, library: str, name: str, parameters: str) -> None:
        self._module, self._name = f"scipy.linalg.cython_{library}", name
        self._parameters = [Parameter(each, Parameter.POSITIONAL_OR_KEYWORD) for each in parameters.split()]
        self.link = cache(self._link)

    def __call__(self, *arguments: Any) -> int:
        raise TypeError(f"{self._name} can be called only from a kernel")

    def _link(self) -> None:
        """Before a caller is compiled or loaded. Its code holds a name: an address could not be cached."""
        from llvmlite import binding, ir
        from numba import types
        from numba.extending import get_cython_function_address, lower_builtin, type_callable

        symbol = f"nnstudio_{self._name}"
        binding.add_symbol(symbol, get_cython_function_address(self._module, self._name))

        def returns(*_: Any) -> Any:
            return types.int64

        returns.__signature__ = Signature(self._parameters)  # type: ignore[attr-defined]
        type_callable(self)(lambda _: returns)

        @lower_builtin(self, types.VarArg(types.Any))
        def _(context: Any, builder: Any, signature: Any, values: list) -> Any:
            # Fortran takes everything by address. An integer's low bytes serve as a letter or a shorter one.
            pointers = []
            for kind, value in zip(signature.args, values, strict=True):
                if isinstance(kind, types.Array):
                    pointers.append(context.make_array(kind)(context, builder, value).data)
                else:
                    with builder.goto_entry_block():
                        pointers.append(builder.alloca(value.type))
                    builder.store(value, pointers[-1])
            shape = ir.FunctionType(ir.VoidType(), [each.type for each in pointers])
            function = builder.module.globals.get(symbol) or ir.Function(builder.module, shape, symbol)
            builder.call(function, pointers)
            return builder.load(pointers[-1])


dgemm = Routine("blas", "dgemm", "transa transb m n k alpha a lda b ldb beta c ldc")
sgemm = Routine("blas", "sgemm", "transa transb m n k alpha a lda b ldb beta c ldc")
dsyrk = Routine("blas", "dsyrk", "uplo trans n k alpha a lda beta c ldc")
dpotrf = Routine("lapack", "dpotrf", "uplo n a lda info")
dpotrs = Routine("lapack", "dpotrs", "uplo n nrhs a lda b ldb info")
dtrtri = Routine("lapack", "dtrtri", "uplo diag n a lda info")

"""Where the USB folder keeps compiled kernels.

Left alone, numba would name the place after the current folder and stamp it with the program's file.
Another mount point, or the other of the two programs, would then compile everything again.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from numba.core.caching import UserProvidedCacheLocator


class PortableLocator(UserProvidedCacheLocator):
    """PyInstaller gives a function's file relative to the folder that holds this one."""

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> Self:
        return cls(py_func, py_file)

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return ".".join(Path(py_file).parent.parts)

    def get_source_stamp(self) -> bytes:
        return hashlib.sha256((Path(__file__).parent / self._py_file).read_bytes()).digest()

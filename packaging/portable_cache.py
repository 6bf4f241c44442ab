"""Where the USB folder keeps compiled kernels: a locator for `NUMBA_CACHE_LOCATOR_CLASSES`.

Left alone, numba would name the place after the current folder and stamp it with the program's file.
Another mount point, or the other of the two programs, would then compile everything again.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import numba


class PortableLocator:
    """Each kernel's folder is already named by the sources, so its files need no stamp."""

    def __init__(self, function: Callable[..., Any]) -> None:
        config: Any = numba.config
        self._folder, self._function = Path(config.CACHE_DIR), function

    @classmethod
    def from_function(cls, function: Callable[..., Any], _: str) -> Self:
        return cls(function)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)

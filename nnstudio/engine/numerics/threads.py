"""Training keeps BLAS on one thread.

The same seed then gives the same bits on any number of cores, NumPy's and SciPy's thread pools do not
fight, and the other cores stay free for the window and for other runs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np


@cache
def _controller() -> Any:
    import scipy.linalg  # noqa: F401  # The controller sees only the libraries that are loaded.
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def computing() -> Iterator[None]:
    """The limit is the whole process's and belongs to the first thread in: enter, then start others."""
    # Divergence is found from the curves and told in words, so NumPy need not warn of it.
    with _controller().limit(limits=1, user_api="blas"), np.errstate(all="ignore"):
        yield

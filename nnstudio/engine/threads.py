"""Training keeps BLAS on one thread.

The same seed then gives the same bits on any number of cores, NumPy's and SciPy's thread pools do not
fight, and the other cores stay free for the window and for other runs.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np

_lock = threading.Lock()
_users = 0
_limit: Any = None


@cache
def _controller() -> Any:
    import scipy.linalg  # noqa: F401  # The controller sees only the libraries that are loaded.
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def computing() -> Iterator[None]:
    """The limit is the whole process's, so the last thread to leave is the one that lifts it."""
    global _users, _limit
    with _lock:
        if _users == 0:
            _limit = _controller().limit(limits=1, user_api="blas")
        _users += 1
    try:
        # Divergence is found from the curves and told in words, so NumPy need not warn of it.
        with np.errstate(all="ignore"):
            yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0:
                _limit.restore_original_limits()

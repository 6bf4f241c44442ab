"""A desktop simulator of the classical neural networks."""

from typing import TYPE_CHECKING, Any

from nnstudio.messages import Problem

if TYPE_CHECKING:
    from nnstudio.api import Network, load, read, train
    from nnstudio.racing import Comparison, compare
    from nnstudio.rescue import import_weights
    from nnstudio.solving import anneal

__all__ = ["Comparison", "Network", "Problem", "anneal", "compare", "import_weights", "load", "read", "train"]


def __getattr__(name: str) -> Any:
    """The engine is imported on first use, so that `nnstudio --help` answers at once."""
    if name not in __all__:
        raise AttributeError(f"module 'nnstudio' has no attribute {name!r}")
    from importlib import import_module

    module = {
        "Comparison": "racing",
        "compare": "racing",
        "anneal": "solving",
        "import_weights": "rescue",
    }.get(name, "api")
    return getattr(import_module(f"nnstudio.{module}"), name)

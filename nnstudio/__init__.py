"""A desktop simulator of the classical neural networks."""

from typing import TYPE_CHECKING, Any

from nnstudio.support.messages import Problem

if TYPE_CHECKING:
    from nnstudio.api.comparison import Comparison, compare
    from nnstudio.api.imported_network import import_weights
    from nnstudio.api.network import Network, load, read, train
    from nnstudio.api.solution import anneal

__all__ = ["Comparison", "Network", "Problem", "anneal", "compare", "import_weights", "load", "read", "train"]


def __getattr__(name: str) -> Any:
    """The engine is imported on first use, so that `nnstudio --help` answers at once."""
    if name not in __all__:
        raise AttributeError(f"module 'nnstudio' has no attribute {name!r}")
    from importlib import import_module

    homes = {"Comparison": "comparison", "compare": "comparison", "anneal": "solution"}
    module = (homes | {"import_weights": "imported_network"}).get(name, "network")
    return getattr(import_module(f"nnstudio.api.{module}"), name)

"""A desktop simulator of the classical neural networks."""

from typing import TYPE_CHECKING, Any

from nnstudio.messages import Problem

if TYPE_CHECKING:
    from nnstudio.api import Network, load, train
    from nnstudio.racing import Comparison, compare

__all__ = ["Comparison", "Network", "Problem", "compare", "load", "train"]


def __getattr__(name: str) -> Any:
    """The engine is imported on first use, so that `nnstudio --help` answers at once."""
    if name not in __all__:
        raise AttributeError(f"module 'nnstudio' has no attribute {name!r}")
    from importlib import import_module

    module = "nnstudio.racing" if name in ("Comparison", "compare") else "nnstudio.api"
    return getattr(import_module(module), name)

"""What a form of Hopfield's network is: how it stores patterns, and how it moves."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, number_text
from nnstudio.engine.training.model import Learner, State, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Settings, setting

if TYPE_CHECKING:
    from nnstudio.engine.families.memories.hopfield import Hopfield

Storage = Literal["outer", "pseudoinverse"]
# The pseudo-inverse leaves rounding noise where a local field should be exactly 0.
ZERO = 1e-9
_LARGEST_WEIGHT = 1e12
FORGET_WEIGHTS = Remedy(Message("Store the table's patterns"), {"weights": {}})


class Form(Settings):
    # The vector beside W: its name among the weights, its symbol and its title.
    vector: ClassVar[str]
    symbol: ClassVar[str]
    vector_title: ClassVar[str]
    needs_symmetry: ClassVar[bool] = True
    needs_zero_diagonal: ClassVar[bool] = False

    def chosen(self, typed: Weights, data: Dataset) -> dict[str, Any]:
        """Its automatic settings, given the arrays that were typed."""
        return {}

    def levels(self, state: State) -> Array:
        return state["u"]

    def structure(self) -> dict[str, Any]:
        return self.values()

    @abstractmethod
    def design(self, patterns: Array) -> Weights:
        """The weights that store these ±1 patterns."""

    @abstractmethod
    def holds(self, weights: Weights, patterns: Array) -> Array: ...

    @abstractmethod
    def recall(self, model: Hopfield, data: Dataset, rng: np.random.Generator) -> Learner[Any]: ...

    @abstractmethod
    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        """Where each row ends. Both run from −1 (off) to 1 (on)."""

    def typed(self, given: Mapping[str, Any], units: int) -> Weights:
        """The typed arrays as numbers. Raises a Problem that names what is wrong with them."""
        shapes = {"W": (units, units), self.vector: (units,)}
        for name in given:
            if name not in shapes:
                raise Problem(
                    "This network has no weight {name}. Its arrays are {names}.",
                    name=name,
                    names=", ".join(shapes),
                    remedy=FORGET_WEIGHTS,
                )
        arrays = {name: _numbers(name, values, shapes[name]) for name, values in given.items()}
        if "W" in arrays:
            self._check_matrix(arrays["W"], given)
        return arrays

    def _check_matrix(self, w: Array, given: Mapping[str, Any]) -> None:
        if self.needs_symmetry and not is_symmetric(w):
            i, j = divmod(int(np.abs(w - w.T).argmax()), len(w))
            raise Problem(
                "The typed matrix is not symmetric: W[{i},{j}] is {one}, but W[{j},{i}] is {other}. "
                "The energy falls only if they are equal.",
                i=i + 1,
                j=j + 1,
                one=number_text(w[i, j]),
                other=number_text(w[j, i]),
                remedy=Remedy(Message("Average each pair"), {"weights": {**given, "W": (w + w.T) / 2}}),
            )
        if self.needs_zero_diagonal and w.diagonal().any():
            i = int(np.flatnonzero(w.diagonal())[0])
            cleared = w - np.diag(w.diagonal())
            raise Problem(
                "W[{i},{i}] is {value}, but a unit of this network has no link to itself.",
                i=i + 1,
                value=number_text(w[i, i]),
                remedy=Remedy(Message("Set the diagonal to 0"), {"weights": {**given, "W": cleared}}),
            )


class StoringForm(Form):
    storage: Storage = setting(
        "outer",
        N_("Storage"),
        N_("Outer products are Hebb's rule. The pseudo-inverse also holds patterns that are much alike."),
        section="network",
        words={"outer": N_("Outer products"), "pseudoinverse": N_("Pseudo-inverse")},
    )

    def matrix(self, patterns: Array) -> Array:
        weights = patterns.T @ patterns if self.storage == "outer" else projector(patterns)
        np.fill_diagonal(weights, 0)
        return weights


def projector(rows: Array) -> Array:
    """The matrix that projects onto the span of the rows, from the smaller of their two Gram matrices."""
    few = len(rows) < rows.shape[1]
    sizes, vectors = np.linalg.eigh(rows @ rows.T if few else rows.T @ rows)
    kept = sizes > 1e-11 * sizes.max(initial=0)
    basis = rows.T @ (vectors[:, kept] / np.sqrt(sizes[kept])) if few else vectors[:, kept].copy()
    return basis @ basis.T


def is_symmetric(w: Array) -> bool:
    return bool(np.abs(w - w.T).max() <= 1e-12 * np.abs(w).max())


def _numbers(name: str, values: Any, shape: tuple[int, ...]) -> Array:
    try:
        array = np.array(values, dtype=float)
    except (TypeError, ValueError, OverflowError):
        array = np.empty(0)
    if array.squeeze().shape != tuple(size for size in shape if size != 1):
        raise Problem(
            "The typed {name} must be {shape} numbers, since a pattern has {units} cells.",
            name=name,
            shape=" × ".join(map(str, shape)),
            units=shape[0],
            remedy=FORGET_WEIGHTS,
        )
    array = np.ascontiguousarray(array.reshape(shape))
    if len(unfit := np.argwhere(~(np.abs(array) <= _LARGEST_WEIGHT))):
        raise Problem(
            "The typed {name}[{place}] must be a number between −10¹² and 10¹².",
            name=name,
            place=",".join(map(str, unfit[0] + 1)),
            remedy=FORGET_WEIGHTS,
        )
    return array

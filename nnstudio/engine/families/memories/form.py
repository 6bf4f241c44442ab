"""What a form of Hopfield's network is: how it stores patterns, and how it moves."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, number_text
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.training.model import Learner, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Settings, setting

_MAX_WEIGHT = 1e12
CLEAR_WEIGHTS = Remedy(Message("Store the table's patterns"), {"weights": {}})


class Form(Settings):
    # The vector beside W: its name among the weights, its symbol and its title.
    vector: ClassVar[str]
    symbol: ClassVar[str]
    vector_title: ClassVar[str]
    needs_symmetry: ClassVar[bool] = True
    needs_zero_diagonal: ClassVar[bool] = False

    def automatic_values(self, typed: Weights, data: Dataset) -> dict[str, Any]:
        """Its automatic settings, given the arrays that were typed."""
        return {}

    def outputs(self, u: Array) -> Array:
        """A new array, from −1 (off) to 1 (on)."""
        return u.copy()

    def internal_states(self, outputs: Array) -> Array:
        """The `u` that gives these outputs."""
        return outputs.copy()

    def structure(self) -> dict[str, Any]:
        return self.values()

    @abstractmethod
    def store(self, patterns: Array, /) -> Weights:
        """The weights that store these ±1 patterns."""

    @abstractmethod
    def is_stable(self, weights: Weights, patterns: Array) -> Array: ...

    @abstractmethod
    def learner(self, model: Memory, data: Dataset, rng: np.random.Generator) -> Learner[Any]: ...

    @abstractmethod
    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        """Where each row ends. Both run from −1 (off) to 1 (on)."""

    def parse_weights(self, given: Mapping[str, Any], units: int) -> Weights:
        """The typed arrays as numbers. Raises a Problem that names what is wrong with them."""
        shapes = {"W": (units, units), self.vector: (units,)}
        for name in given:
            if name not in shapes:
                raise Problem(
                    "This network has no weight {name}. Its arrays are {names}.",
                    name=name,
                    names=", ".join(shapes),
                    remedy=CLEAR_WEIGHTS,
                )
        arrays = {name: _as_array(name, values, shapes[name]) for name, values in given.items()}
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
    storage: Literal["outer", "pseudoinverse"] = setting(
        "outer",
        N_("Storage"),
        N_("Outer products are Hebb's rule. The pseudo-inverse also holds patterns that are much alike."),
        section="network",
        words={"outer": N_("Outer products"), "pseudoinverse": N_("Pseudo-inverse")},
    )


class MemoryWithForm(Memory):
    """All that the views need to know of Hopfield's network."""

    form: Form


def is_symmetric(w: Array) -> bool:
    return bool(np.abs(w - w.T).max() <= 1e-12 * np.abs(w).max())


def _as_array(name: str, values: Any, shape: tuple[int, ...]) -> Array:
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
            remedy=CLEAR_WEIGHTS,
        )
    array = np.ascontiguousarray(array.reshape(shape))
    if len(invalid := np.argwhere(~(np.abs(array) <= _MAX_WEIGHT))):
        raise Problem(
            "The typed {name}[{place}] must be a number between −10¹² and 10¹².",
            name=name,
            place=",".join(map(str, invalid[0] + 1)),
            remedy=CLEAR_WEIGHTS,
        )
    return array

"""One layer's weights in one step, by the pseudo-inverse (Penrose, 1955): W = T X⁺.

They give the least squared error and, among equals, are the smallest. X is [inputs + 1, patterns], with a
last row of ones for the bias, and T is [units, patterns]. x and t below are their transposes.
"""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.single_layer.learners import LayerLearner
from nnstudio.engine.training.model import STEP, State
from nnstudio.support.messages import Message, Problem, Remedy

# Multiplications in a pseudo-inverse that takes some seconds, and cannot be paused.
_DESIGN_BUDGET = 5e9


class DesignLearner(LayerLearner):
    # One unit's places, the pseudo-inverse that gave them, and its targets.
    _solved: tuple[Array, Array, Array] | None = None

    def ending(self) -> str | None:
        return "designed" if self.state["clock"][STEP] else None

    def learn(self, steps: int) -> Array:
        if self.ending() or not steps:
            return self.blank_rows(0)
        x, t = self.patterns()[0]
        x = with_ones(x)
        units = np.arange(t.shape[1])
        # Each unit's places in the flat weights, with its bias last.
        places = np.column_stack(tuple(self.layout.arrays(np.arange(self.layout.size)).values()))
        w, free = self.state["w"], self.state["free"][places] > 0
        # Frozen weights explain a part of the targets, and the free ones are fitted to the rest.
        rest = t - x @ np.where(free, 0, w[places]).T
        masks, groups = np.unique(free, axis=0, return_inverse=True)
        for group, mask in enumerate(masks):
            if mask.any():
                alike = units[groups.ravel() == group]
                inverse = np.linalg.pinv(x[:, mask], np.finfo(float).eps * max(x.shape))
                w[places[alike][:, mask]] = (inverse @ rest[:, alike]).T
                self._solved = places[alike[0], mask], inverse, rest[:, alike[0]]
        self.state["clock"] += 1
        return np.array([self.row()])

    def explain(self, before: State) -> Trace:
        return self.explanation(before).of_design(self._solved)


def with_ones(x: Array) -> Array:
    """The inputs with the bias's constant input after them."""
    return np.column_stack([x, np.ones(len(x))])


def check_design_size(data: Dataset, lighter_mode: str) -> None:
    if data.x.size * min(data.x.shape) > _DESIGN_BUDGET:
        raise Problem(
            "{rows} rows of {inputs} inputs are too many to solve in one step. Learn them step by step.",
            rows=len(data.x),
            inputs=data.x.shape[1],
            remedy=Remedy(Message("Learn step by step"), {"mode": lighter_mode}),
        )

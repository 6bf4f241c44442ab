"""Elman's network along a sequence: its states and its outputs.

Hidden arrays are [step, unit]; output arrays are [unit, step].
"""

from __future__ import annotations

import numpy as np

from nnstudio.data.preparing.dataset import Passage
from nnstudio.engine.families.recurrent.loops import run_forward
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.training.model import Weights


def elman_layout(inputs: int, units: int, outputs: int) -> Layout:
    hidden = {"W1": (units, inputs), "U": (units, units), "b1": (units,)}
    return Layout(hidden | {"W2": (outputs, units), "b2": (outputs,)})


class Sweep:
    """The network's values along a passage. The outputs are only those of the steps that were asked for."""

    def __init__(self, weights: Weights, transfers: tuple[str, str], passage: Passage) -> None:
        self.passage = passage
        # The context is h(t−1), and 0 where a sequence starts.
        self.net, self.context, self.h = np.empty((3, len(passage.x), len(weights["W1"])))
        output_net, y = np.empty((2, len(passage.steps), len(weights["b2"])))
        self.output_net, self.y = output_net.T, y.T
        np.dot(passage.x, weights["W1"].T, out=self.net)
        run_forward(
            (TRANSFERS[transfers[0]].code, TRANSFERS[transfers[1]].code),
            (weights["U"], weights["b1"], weights["W2"], weights["b2"]),
            (self.net, self.context, self.h, output_net, y),
            passage.steps,
            passage.starts,
        )

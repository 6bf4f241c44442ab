"""The synthetic work that the back-propagation benchmarks share: one tanh layer and linear outputs."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import nnstudio
from nnstudio.engine.training.model import Weights


@dataclass
class Task:
    sizes: tuple[int, int, int]
    rows: int

    def __post_init__(self) -> None:
        inputs, _, outputs = self.sizes
        rng = np.random.default_rng(0)
        self.x = rng.uniform(-1, 1, (self.rows, inputs))
        self.t = np.sin(self.x @ rng.normal(0, 2 / inputs**0.5, (inputs, outputs)))
        # With noise there is always something left to fit, so that no trainer ends early.
        self.t += rng.normal(0, 0.05, self.t.shape)
        self.spread = 1 / inputs**0.5

    def __str__(self) -> str:
        return f"{'-'.join(map(str, self.sizes))} × {self.rows:,} rows"

    def train(self, start: Weights, epochs: int, **settings: Any) -> Weights:
        """All of `nnstudio.train` is timed: reading the arrays, planning, the curves and the result."""
        plain = {"scaling": "none", "holdout": "none", "weight_decay": 0, "min_gradient": 0}
        network = nnstudio.train(self.x, self.t, weights=start, epochs=epochs, **plain, **settings)
        if network.epochs != epochs:
            raise RuntimeError(f"{self} stopped after {network.epochs} of {epochs} epochs")
        return network.weights

    def error(self, weights: Weights) -> float:
        """One judge for both sides."""
        hidden = np.tanh(self.x @ weights["W1"].T + weights["b1"])
        return float(np.mean((hidden @ weights["W2"].T + weights["b2"] - self.t) ** 2))

    def quality(self, theirs: Weights, ours: Weights, allowed: float) -> dict[str, Any]:
        """A row's verdict on the results: our error may be `allowed` times the peer's."""
        their_error, our_error = self.error(theirs), self.error(ours)
        return {
            "quality": f"MSE {their_error:.4g} and {our_error:.4g}",
            "is_sound": our_error <= allowed * their_error,
        }

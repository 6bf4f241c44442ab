"""Initial weights."""

from typing import Literal

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.support.messages import N_, Message, Remedy

Initialiser = Literal["initnw", "rands", "positive", "zeros"]

INITIALISER_TITLES = {
    "initnw": N_("Nguyen–Widrow"),
    "rands": N_("Uniform in [−1, 1]"),
    "positive": N_("Uniform in [0, 1]"),
    "zeros": N_("Zeros"),
}


def zeros_warning(better: str) -> Message:
    remedy = Remedy(Message("Use random weights"), {"start": better})
    return Message("Hidden units that all start at zero stay alike, and learn little.", remedy=remedy)


def plain_weights(initialiser: Initialiser, size: int, rng: np.random.Generator) -> Array:
    return (
        np.zeros(size)
        if initialiser == "zeros"
        else rng.uniform(0 if initialiser == "positive" else -1, 1, size)
    )


def layered_weights(initialiser: Initialiser, layers: Layers, x: Array, rng: np.random.Generator) -> Array:
    """Nguyen and Widrow (1990) spread the hidden units' active regions over the range of their inputs."""
    flat = plain_weights(initialiser, layers.layout.size, rng)
    if initialiser != "initnw":
        return flat
    arrays = layers.layout.arrays(flat)
    low, high = np.full(layers.units, -1.0), np.full(layers.units, 1.0)
    low[: x.shape[1]], high[: x.shape[1]] = x.min(axis=0), x.max(axis=0)
    for layer in layers.layers:
        weights, biases = arrays[layer.weight_name], arrays[layer.bias_name]
        units, inputs = weights.shape
        if layer is layers.output:
            # Small, so that the first outputs are near the middle and far from saturation.
            flat[layers.layout.starts[layer.weight_name] :] *= 0.5 / np.sqrt(inputs)
        else:
            length = 0.7 * units ** (1 / inputs) * (2 if layer.transfer == "logsig" else 1)
            weights *= length / np.linalg.norm(weights, axis=1, keepdims=True)
            biases[:] = length * np.linspace(-1, 1, units) * np.sign(weights[:, 0]) if units > 1 else 0
        half = high[layer.reads] / 2 - low[layer.reads] / 2
        weights /= np.where(half > 0, half, 1)
        biases -= weights @ (low[layer.reads] + half)
        low[layer.units] = max(TRANSFERS[layer.transfer].low, -1)
    return flat

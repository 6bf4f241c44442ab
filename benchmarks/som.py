"""Online self-organising maps, beside MiniSom.

Both train a square map with a Gaussian neighbourhood for the same number of steps, each on its own defaults.
Each time includes laying out the start.
"""

from collections.abc import Iterator

import numpy as np
from minisom import MiniSom

import nnstudio
from benchmarks.timing import Row, interleaved

ROWS = 1000


def _row(side: int, inputs: int, epochs: int, target: float) -> Row:
    x, steps = np.random.default_rng(0).random((ROWS, inputs)), epochs * ROWS

    def peer() -> MiniSom:
        som = MiniSom(side, side, inputs, random_seed=0)
        som.random_weights_init(x)
        som.train(x, steps, random_order=True)
        return som

    def studio() -> nnstudio.Network:
        shape = {"topology": "grid", "map_width": side, "map_height": side}
        return nnstudio.train(x, model="som", epochs=epochs, scaling="none", **shape)

    theirs, ours = interleaved(peer, studio)
    scores, som = ours.result.scores["train"], theirs.result
    distance, torn = som.quantization_error(x), som.topographic_error(x)
    return Row(
        f"SOM step, {side}×{side} × {inputs} inputs",
        "MiniSom",
        theirs.seconds / steps,
        ours.seconds / steps,
        target,
        quality=f"quantisation {distance:.3f} and {scores['quantisation']:.3f}, "
        f"topographic {torn:.2f} and {scores['topographic']:.2f}",
        is_sound=scores["quantisation"] <= 1.02 * distance,
    )


def rows() -> Iterator[Row]:
    yield _row(10, 4, 50, 50)
    yield _row(20, 64, 10, 12)

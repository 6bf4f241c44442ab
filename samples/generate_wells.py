"""Writes the synthetic data of the well-levels sample: python samples/generate_wells.py"""

import numpy as np
from generate import write

NAMES = ["pumping", "recharge", "distance"]


def write_wells() -> None:
    """A well's level sinks with (pumping − recharge) / distance, less steeply the deeper it is."""
    rng = np.random.default_rng(1)
    pumping, recharge = rng.uniform(200, 1200, 40).round(), rng.uniform(100, 700, 40).round()
    distance = np.exp(rng.uniform(np.log(40), np.log(800), 40)).round()
    level = 32 - 7 * np.tanh((pumping - recharge) / distance / 7) + rng.normal(0, 0.1, 40)
    rows = [
        [int(p), int(r), int(d), round(h, 2)]
        for p, r, d, h in zip(pumping, recharge, distance, level, strict=True)
    ]
    write("well-levels/synthetic_wells.csv", [*NAMES, "level"], rows)
    write("well-levels/planned_wells.csv", NAMES, [[900, 300, 100], [900, 300, 600], [400, 550, 150]])


if __name__ == "__main__":
    write_wells()

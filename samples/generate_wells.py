"""Writes the synthetic data of the samples on well levels: python samples/generate_wells.py"""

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


def write_field() -> None:
    """Three pumps, 150, 300 and 600 m from the middle of a field, lower two observation wells."""
    rng = np.random.default_rng(2)
    pumping, recharge = rng.uniform(300, 1500, (48, 3)).round(), rng.uniform(100, 600, (48, 1)).round()
    stress = (pumping - recharge) / [150, 300, 600]
    fall = np.tanh(stress @ [[0.16, 0.05], [0.08, 0.14], [0.03, 0.25]])
    levels = (np.array([32, 27]) - fall * [7, 5] + rng.normal(0, 0.08, fall.shape)).round(2).tolist()
    flows = np.hstack([pumping, recharge]).astype(int).tolist()
    names = ["pumping_1", "pumping_2", "pumping_3", "recharge", "level_north", "level_south"]
    write("well-field/synthetic_months.csv", names, [a + b for a, b in zip(flows, levels, strict=True)])
    write("well-field/planned_months.csv", names[:4], [[1300, 800, 400, 300], [400, 800, 1300, 300]])


if __name__ == "__main__":
    write_wells()
    write_field()

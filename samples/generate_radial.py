"""Writes the synthetic data of the radial samples: python samples/generate_radial.py"""

import numpy as np
from generate import write

# The mean vibration (mm/s) and bearing temperature (°C) of each state, and how far each scatters.
PUMP_STATES = {
    "healthy": ((2.5, 52), (0.7, 5)),
    "imbalance": ((6.5, 57), (1.1, 5)),
    "dry bearing": ((3.6, 72), (0.9, 6)),
    "worn bearing": ((7.2, 78), (1.2, 6)),
}


def write_peaks() -> None:
    rng = np.random.default_rng(3)
    x = np.linspace(0, 10, 41)
    y = 3 * np.exp(-((x - 2.5) ** 2)) + 2 * np.exp(-(((x - 6.5) / 1.6) ** 2)) + rng.normal(0, 0.1, len(x))
    write("rbf-peaks/synthetic_peaks.csv", ["minutes", "signal"], np.column_stack([x, y]).round(3).tolist())


def write_daily_load() -> None:
    rng = np.random.default_rng(4)
    hour = np.sort(rng.uniform(0, 24, 90))
    load = 40 + 22 * np.exp(-(((hour - 9) / 2.5) ** 2)) + 34 * np.exp(-(((hour - 19) / 2.5) ** 2))
    rows = np.column_stack([hour, load + rng.normal(0, 3.5, len(hour))]).round(2).tolist()
    for lesson in ("grnn-load", "elm-random"):
        write(f"{lesson}/synthetic_load.csv", ["hour", "load_kW"], rows)


def write_pumps() -> None:
    rng = np.random.default_rng(5)
    header = ["vibration", "temperature"]
    rows = [
        [*reading, state]
        for state, (mean, scatter) in PUMP_STATES.items()
        for reading in rng.normal(mean, scatter, (25, 2)).round(1).tolist()
    ]
    write("pnn-faults/synthetic_pumps.csv", [*header, "state"], rows)
    write("pnn-faults/synthetic_new_pumps.csv", header, [[2.3, 50], [7.5, 80], [2.8, 60]])


if __name__ == "__main__":
    write_peaks()
    write_daily_load()
    write_pumps()

"""Writes the synthetic spirals: python samples/generate_spirals.py"""

import numpy as np
from generate import write

POINTS_AN_ARM = 75
TURNS = 2


def write_spirals() -> None:
    along = np.sqrt(np.linspace(0.02, 1, POINTS_AN_ARM))
    angle = 2 * np.pi * TURNS * along
    arm = (along * [np.cos(angle), np.sin(angle)]).T.round(3)
    rows = [[*(sign * point + 0.0), name] for sign, name in ((1, "A"), (-1, "B")) for point in arm]
    write("spirals/synthetic_spirals.csv", ["x1", "x2", "arm"], rows)


if __name__ == "__main__":
    write_spirals()

"""Writes the synthetic data of the Jining and Baoding cases: python samples/generate_cases.py"""

import csv

import numpy as np
from generate import HERE, write

# The course does not print its targets. These are our choice.
TARGETS = {"I": 1.5, "II": 0.75, "III": 0.25, "IV": -0.5}
# The usual value of each reading on the day before, its scatter, and how much it adds to the rain.
READINGS = {
    "humidity": (74, 9, 1.0),
    "dew_point": (20, 2.5, 0.5),
    "pressure": (1002, 4, -0.6),
    "pressure_change": (0, 2, -0.5),
    "cloud_cover": (60, 13, 0.4),
    "temperature": (26, 3, 0),
    "temperature_change": (0, 2, 0),
    "south_wind": (2, 3, 0),
    "east_wind": (1, 3, 0),
    "upper_wind": (12, 3.5, 0),
}


def bands(cells: list[str]) -> list[tuple[float, float]]:
    """Each grade's range. An open end is as wide as the band beside it, and stops at zero."""
    numbers = [[float(each) for each in cell.strip("<>").split("-")] for cell in cells]
    found = []
    for cell, own, beside in zip(cells, numbers, [numbers[k] for k in (1, 1, 2, 2)], strict=True):
        width = beside[-1] - beside[0]
        found.append((max(own[0] - width * (cell[0] == "<"), 0), own[-1] + width * (cell[0] == ">")))
    return found


def write_grade_patterns() -> None:
    """Thirty patterns for each grade, every indicator drawn evenly from its band in the standard."""
    with (HERE / "jining/jining_grading_standard.csv").open(encoding="utf-8") as stream:
        standard = {name: bands(cells) for name, *cells in list(csv.reader(stream))[1:]}
    rng, rows = np.random.default_rng(1), []
    for place, (grade, target) in enumerate(TARGETS.items()):
        low, high = np.array([each[place] for each in standard.values()]).T
        rows += [[grade, *row, target] for row in rng.uniform(low, high, (30, len(low))).round(2).tolist()]
    write("jining/synthetic_patterns.csv", ["grade", *standard, "safety"], rows)


def write_rain() -> None:
    """Half of the readings say nothing, and much of the rain is chance."""
    rng = np.random.default_rng(5)
    usual, scatter, pull = np.array(list(READINGS.values())).T
    unusual = rng.normal(size=(159, len(READINGS))).clip(-2.8, 2.8)
    wetness = unusual @ pull + rng.normal(0, 0.8, len(unusual))
    kinds = np.array(["light", "moderate", "heavy"])[np.searchsorted([-0.2, 1.1], wetness)]
    readings = ((usual + scatter * unusual).round(1) + 0.0).tolist()
    rows = [["train" if day < 109 else "test", *readings[day], kinds[day]] for day in range(len(kinds))]
    write("baoding-rain/synthetic_days.csv", ["part", *READINGS, "rain"], rows)


if __name__ == "__main__":
    write_grade_patterns()
    write_rain()

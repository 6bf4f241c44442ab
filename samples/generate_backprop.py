"""Writes the synthetic data of the lessons on back-propagation: python samples/generate_backprop.py"""

import numpy as np
from generate import SMALL_LETTERS, write


def write_curve(name: str, x: np.ndarray, **columns: np.ndarray) -> None:
    write(name, ["x", *columns], (np.column_stack([x, *columns.values()]).round(3) + 0.0).tolist())


def write_curves() -> None:
    x = np.linspace(-1, 1, 41)
    for lesson in ("transfer-functions", "trainer-race", "slow-descent"):
        write_curve(f"{lesson}/synthetic_wave.csv", x, y=np.sin(np.pi * x))
    x = np.linspace(-4, 4, 41)
    write_curve(
        "local-minima/synthetic_hills.csv", x, y=np.exp(-((x - 2) ** 2)) + 0.5 * np.exp(-((x + 2) ** 2))
    )


def write_lines() -> None:
    """Inputs far from zero make the error a long, narrow valley."""
    x, noise = np.linspace(0, 4, 21), np.random.default_rng(2).normal(0, 0.1, 21)
    for lesson in ("learning-rate", "momentum"):
        write_curve(f"{lesson}/synthetic_line.csv", x, y=0.5 * x + 2 + noise)


def write_few_points() -> None:
    """Fifteen rows train, and those between them are held back."""
    rng, x = np.random.default_rng(1), np.linspace(-1, 1, 61)
    trains = {0, 60, *rng.choice(np.arange(1, 60), 13, replace=False)}
    truth = np.sin(np.pi * x)
    y = truth + rng.normal(0, 0.2, len(x))
    rows = (np.column_stack([x, truth, y]).round(3) + 0.0).tolist()
    parts = ["train" if place in trains else "validation" for place in range(len(x))]
    write(
        "overfitting/synthetic_points.csv",
        ["part", "x", "truth", "y"],
        [[part, *row] for part, row in zip(parts, rows, strict=True)],
    )


def write_ripples() -> None:
    """Every third row is a test row."""
    x = np.linspace(-1, 1, 91)
    y = np.sin(5 * x) + 0.5 * x + np.random.default_rng(3).normal(0, 0.1, len(x))
    rows = (np.column_stack([x, y]).round(3) + 0.0).tolist()
    write(
        "genetic-swarm/synthetic_ripples.csv",
        ["split", "x", "y"],
        [["test" if place % 3 == 1 else "train", *row] for place, row in enumerate(rows)],
    )


def write_old_and_new() -> None:
    """Each new letter looks like an old one of the other group."""
    pixels = [f"r{row}c{column}" for row in range(1, 6) for column in range(1, 6)]
    rows = []
    for place, (letter, group) in enumerate(zip("FTLCIE", "ABBAAB", strict=True)):
        marks = ["train", "validation"] if place < 3 else ["validation", "train"]
        rows.append([letter, *marks, *(int(c == "#") for c in SMALL_LETTERS[letter].replace(" ", "")), group])
    write("forgetting/synthetic_letters.csv", ["letter", "old", "new", *pixels, "group"], rows)


if __name__ == "__main__":
    write_curves()
    write_lines()
    write_few_points()
    write_ripples()
    write_old_and_new()

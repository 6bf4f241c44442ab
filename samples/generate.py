"""Writes the synthetic data of the samples: python samples/generate.py"""

from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).parent

SMALL_LETTERS = {
    "F": "##### #.... ####. #.... #....",
    "E": "##### #.... ####. #.... #####",
    "L": "#.... #.... #.... #.... #####",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "I": "##### ..#.. ..#.. ..#.. #####",
    "C": "##### #.... #.... #.... #####",
}
LARGE_LETTERS = {
    "A": "...##... ..####.. .##..##. .##..##. ######## ######## ##....## ##....##",
    "T": "######## ######## ...##... ...##... ...##... ...##... ...##... ...##...",
    "X": "##....## ###..### .######. ..####.. ..####.. .######. ###..### ##....##",
    "L": "##...... ##...... ##...... ##...... ##...... ##...... ######## ########",
}


def write(name: str, header: list[str], rows: list[list[Any]]) -> None:
    lines = [",".join(map(str, row)) for row in [header, *rows]]
    (HERE / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_letters(name: str, letters: dict[str, str]) -> None:
    side = range(1, len(next(iter(letters.values())).split()) + 1)
    header = ["letter", *(f"r{row}c{column}" for row in side for column in side)]
    write(
        name,
        header,
        [[letter, *(int(c == "#") for c in art.replace(" ", ""))] for letter, art in letters.items()],
    )


def write_wave() -> None:
    rng = np.random.default_rng(1)
    x = np.sort(rng.uniform(0, 10, 80))
    y = np.sin(x) + 0.15 * x + rng.normal(0, 0.25, len(x))
    write("noisy-wave/synthetic_wave.csv", ["time", "level"], np.column_stack([x, y]).round(3).tolist())


if __name__ == "__main__":
    write_letters("art1-letters/synthetic_letters.csv", SMALL_LETTERS)
    write_letters("hopfield-letters/synthetic_letters.csv", LARGE_LETTERS)
    write_wave()

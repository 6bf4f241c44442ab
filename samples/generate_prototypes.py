"""Writes the synthetic data of the competitive samples: python samples/generate_prototypes.py"""

import numpy as np
from generate import SMALL_LETTERS, write, write_letters

LETTERS = {
    "T": SMALL_LETTERS["T"],
    "L": SMALL_LETTERS["L"],
    "X": "#...# .#.#. ..#.. .#.#. #...#",
}
# The mean hardness and chloride (mg/L) of each kind of water.
WATERS = ((90, 30), (120, 150), (290, 60), (320, 190))


def write_wells() -> None:
    rng = np.random.default_rng(1)
    rows = np.vstack([rng.normal(mean, (22, 13), (15, 2)) for mean in WATERS]).round(1).tolist()
    for sample in ("competitive-wells", "competitive-dead"):
        write(f"{sample}/synthetic_wells.csv", ["hardness", "chloride"], rows)


def write_smudged_letters() -> None:
    """Three copies of each letter, with two cells flipped in each."""
    rng, smudged = np.random.default_rng(2), {}
    for letter, art in LETTERS.items():
        for copy in range(3):
            cells = np.array([cell == "#" for cell in art.replace(" ", "")])
            cells[rng.choice(25, 2, replace=False)] ^= True
            smudged[f"{letter}{copy + 1}"] = " ".join(map("".join, np.where(cells, "#", ".").reshape(5, 5)))
    for sample in ("competitive-letters", "inhibition-letters"):
        write_letters(f"{sample}/synthetic_letters.csv", smudged)


def write_batches() -> None:
    """The good batches lie between two kinds of bad one, so no line can part them."""
    rng = np.random.default_rng(3)
    groups = (("bad", (150, 22), 20), ("good", (180, 34), 30), ("bad", (210, 46), 20))
    rows = [
        [*reading, quality]
        for quality, mean, count in groups
        for reading in rng.normal(mean, (9, 5), (count, 2)).round(1).tolist()
    ]
    write("lvq-batches/synthetic_batches.csv", ["temperature", "minutes", "quality"], rows)


def write_range_table() -> None:
    angle = np.linspace(0, 90, 46)
    distance = 30**2 / 9.81 * np.sin(np.radians(2 * angle))
    rows = np.column_stack([angle, distance]).round(2).tolist()
    write("counterprop-throw/synthetic_throws.csv", ["angle", "distance_m"], rows)


if __name__ == "__main__":
    write_wells()
    write_smudged_letters()
    write_letters("hamming-letters/synthetic_letters.csv", SMALL_LETTERS)
    write_batches()
    write_range_table()

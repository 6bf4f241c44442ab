"""Writes the synthetic data of the memory samples: python samples/generate_memories.py"""

from generate import write

# A picture, and the Chinese character for it.
PAIRS = {
    "山": (
        "........ ...##... ...##... ..####.. ..####.. .######. ######## ########",
        "...#... ...#... #..#..# #..#..# #..#..# #..#..# #######",
    ),
    "日": (
        "..####.. .##..##. ##....## #......# #......# ##....## .##..##. ..####..",
        ".#####. .#...#. .#...#. .#####. .#...#. .#...#. .#####.",
    ),
    "木": (
        "..####.. .######. ######## ######## .######. ...##... ...##... ...##...",
        "...#... ####### ...#... ..###.. .#.#.#. #..#..# ...#...",
    ),
}


def write_pairs() -> None:
    header = [
        f"{side}_r{row + 1}c{column + 1}"
        for side, size in (("x", 8), ("y", 7))
        for row in range(size)
        for column in range(size)
    ]
    rows = [[name, *(int(c == "#") for c in "".join(arts).replace(" ", ""))] for name, arts in PAIRS.items()]
    write("bam-pairs/synthetic_pairs.csv", ["pair", *header], rows)


if __name__ == "__main__":
    write_pairs()
    write(
        "hopfield-states/synthetic_patterns.csv",
        ["pattern", "u1", "u2", "u3", "u4"],
        [["P", 1, 1, 1, -1], ["Q", 1, -1, -1, -1]],
    )
    write("hopfield-contours/synthetic_patterns.csv", ["pattern", "v1", "v2"], [["P", 1, -1], ["Q", -1, 1]])

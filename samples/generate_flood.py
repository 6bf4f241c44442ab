"""Writes the synthetic scenes of a river in flood: python samples/generate_flood.py"""

import numpy as np
from generate import HERE, write
from PIL import Image
from scipy.ndimage import gaussian_filter

from nnstudio.data.images.pixels import pixel_table
from nnstudio.data.table import Array

FOLDER = HERE / "flood-map"
SHAPE = (120, 160)
# As in a radar image: calm water is dark, and every pixel is speckled.
WATER, LAND, LOOKS = 45, 110, 6


def smooth_noise(chance: np.random.Generator, reach: float) -> Array:
    noise = gaussian_filter(chance.normal(size=SHAPE), reach)
    return noise / noise.std()


def scene(level: float, seed: int) -> tuple[Array, Array]:
    """The same valley with its water at this level, and where the water is."""
    land = np.random.default_rng(0)
    down, across = np.indices(SHAPE)
    river = 60 + 22 * np.sin(across / 21) + 7 * np.sin(across / 8 + 1)
    is_water = np.abs(down - river) + 6 * smooth_noise(land, 6) < level
    echo = np.where(is_water, WATER, LAND + 12 * smooth_noise(land, 4))
    speckle = np.random.default_rng(seed).gamma(LOOKS, 1 / LOOKS, SHAPE)
    return np.clip(echo * speckle, 0, 255).astype(np.uint8), is_water


def write_scenes() -> None:
    for image, mask, level, seed in (("before", "before_mask", 13, 1), ("to_map", "to_map_truth", 28, 2)):
        shades, is_water = scene(level, seed)
        Image.fromarray(shades).save(FOLDER / f"{image}.png")
        colours = np.where(is_water[:, :, None], [0, 0, 255], [255, 255, 0]).astype(np.uint8)
        Image.fromarray(colours).save(FOLDER / f"{mask}.png")
    table = pixel_table(FOLDER / "before.png", FOLDER / "before_mask.png", most=1200)
    names = {"blue": "water", "yellow": "land"}
    rows = [
        [names.get(each.text(row), each.text(row)) for each in table.columns] for row in range(table.rows)
    ]
    write("flood-map/synthetic_pixels.csv", list(table.names), rows)


if __name__ == "__main__":
    write_scenes()

"""An image with a mask as a table: a row for each pixel, with its neighbours' shades and its class.

The column names, such as red_x-1_y+0, say which neighbours were taken, so a project needs nothing more
to map another image.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nnstudio.data.images.files import COLOUR, GREY, opened, read_image, with_channels
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, Problem

SIDES = (1, 3, 5, 7, 9)
MAX_CLASSES = 12
MAX_ROWS = 200_000
COLOUR_NAMES = {
    0x000000: "black",
    0xFFFFFF: "white",
    0xFF0000: "red",
    0x00FF00: "green",
    0x0000FF: "blue",
    0xFFFF00: "yellow",
    0x00FFFF: "cyan",
    0xFF00FF: "magenta",
}
_USUAL_SIDE = 3
_USUAL_ROWS = 2000
_MIN_OF_A_CLASS = 30


@dataclass(frozen=True)
class Neighbourhood:
    side: int
    channels: tuple[str, ...]

    @classmethod
    def named_by(cls, names: Sequence[str]) -> Neighbourhood | None:
        found = [match for name in names if (match := re.fullmatch(r"(grey|red)_x[+-](\d)_y[+-]\d", name))]
        if not found:
            return None
        return cls(2 * max(int(match[2]) for match in found) + 1, GREY if found[0][1] == "grey" else COLOUR)

    def columns(self, image: Array, places: Array) -> tuple[Column, ...]:
        """`places` count pixels along the rows. Beyond the image's edge, the edge goes on."""
        height, width, _ = image.shape
        down, across = np.divmod(places, width)
        steps = range(-(self.side // 2), self.side // 2 + 1)
        around = {
            f"x{x:+d}_y{y:+d}": with_channels(
                image[np.clip(down + y, 0, height - 1), np.clip(across + x, 0, width - 1)], len(self.channels)
            )
            for y in steps
            for x in steps
        }
        return tuple(
            Column(f"{channel}_{offset}", "number", values[:, place].astype(float))
            for place, channel in enumerate(self.channels)
            for offset, values in around.items()
        )


def pixel_table(
    path: Path,
    mask: Path | None,
    side: int | None = None,
    colour: bool | None = None,
    most: int | None = None,
) -> Table:
    side, most = _USUAL_SIDE if side is None else side, _USUAL_ROWS if most is None else most
    if mask is None:
        raise Problem(
            "{file} is one image, not a table. Give its mask too, or choose a folder of images.",
            file=path.name,
        )
    if side not in SIDES:
        raise Problem("A neighbourhood is 1, 3, 5, 7 or 9 pixels wide, so that it has a centre.")
    if not 10 <= most <= MAX_ROWS:
        raise Problem("Take between 10 and {most:,} pixels.", most=MAX_ROWS)
    notes: list[Message] = []
    image, (classes, labels) = read_image(path), _mask_classes(mask, notes)
    if classes.shape != image.shape[:2]:
        raise Problem(
            "{file} is {size} pixels and its mask {mask} is {mask_size}. Give them the same size.",
            file=path.name,
            size=f"{image.shape[1]}×{image.shape[0]}",
            mask=mask.name,
            mask_size=f"{classes.shape[1]}×{classes.shape[0]}",
        )
    places = _drawn(classes.ravel(), len(labels), most)
    colour = image.shape[2] > 1 if colour is None else colour
    columns = Neighbourhood(side, COLOUR if colour else GREY).columns(image, places)
    notes += [
        Message(
            "Each row is a pixel with its {side}×{side} neighbourhood: {count:,} of {total:,} pixels.",
            side=side,
            count=len(places),
            total=np.count_nonzero(classes >= 0),
        ),
        Message("Pixels of one image are alike, so expect a lower score on another image than on these."),
    ]
    target = Column("class", "text", classes.ravel()[places].astype(float), labels)
    return Table(path.name, (*columns, target), tuple(notes))


def _drawn(classes: Array, count: int, most: int) -> Array:
    """Each class keeps its share, so that mapped areas are not biased; but a rare one is not lost."""
    chance, share = np.random.default_rng(0), most / np.count_nonzero(classes >= 0)
    drawn = []
    for code in range(count):
        own = np.flatnonzero(classes == code)
        wanted = max(round(len(own) * share), min(_MIN_OF_A_CLASS, most // count), 1)
        drawn.append(chance.choice(own, min(wanted, len(own)), replace=False))
    return np.sort(np.concatenate(drawn))


def _mask_classes(path: Path, notes: list[Message]) -> tuple[Array, tuple[str, ...]]:
    """Each pixel's class, or -1 where it has none; and the names of the classes."""
    with opened(path) as image:
        is_numbered = image.mode.startswith(("I", "F"))
        values = np.asarray(image if is_numbered else image.convert("RGBA"))
    if is_numbered:
        painted = np.isfinite(values)
        keys = values[painted]
    else:
        painted = values[:, :, 3] >= 128
        keys = _packed(values[painted][:, :3])
    kinds, counts = np.unique(keys, return_counts=True)
    if len(kinds) > MAX_CLASSES and not is_numbered:
        colours = values[painted][:, :3]
        is_pure = ((colours < 48) | (colours > 207)).all(axis=1)
        if is_pure.mean() >= 0.9:  # blurred by JPEG or by a soft brush
            keys = np.where(is_pure, _packed((colours > 127) * np.uint8(255)), -1)
            kinds, counts = np.unique(keys[is_pure], return_counts=True)
        common = counts >= len(keys) / 200
        if counts[common].sum() >= 0.9 * len(keys):
            kinds = kinds[common]
            notes.append(
                Message("The mask has blurred edges. Pixels of blended or rare colours were left out.")
            )
    if not 2 <= len(kinds) <= MAX_CLASSES:
        raise Problem(
            "A mask needs 2 to {most} flat colours, one for each class, and {file} has {count:,}. "
            "Paint every class, the background too, and save it as PNG.",
            most=MAX_CLASSES,
            file=path.name,
            count=len(kinds),
        )
    classes = np.full(painted.shape, -1, dtype=np.int8)
    codes = np.minimum(np.searchsorted(kinds, keys), len(kinds) - 1)
    classes[painted] = np.where(kinds[codes] == keys, codes, -1)
    if not painted.all():
        notes.append(Message("Transparent pixels of the mask have no class, and were left out."))
    return classes, tuple(f"{kind:g}" for kind in kinds) if is_numbered else _colour_names(kinds.tolist())


def _packed(colours: Array) -> Array:
    red, green, blue = colours.T.astype(np.int32)
    return red << 16 | green << 8 | blue


def _colour_names(colours: list[int]) -> tuple[str, ...]:
    if all(colour % 0x010101 == 0 for colour in colours) and colours != [0, 0xFFFFFF]:
        return tuple(str(colour & 0xFF) for colour in colours)  # greys number their classes
    return tuple(COLOUR_NAMES.get(colour, f"#{colour:06x}") for colour in colours)

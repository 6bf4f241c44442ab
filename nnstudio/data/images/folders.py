"""A folder of images as a table: a row for each image, a column for each pixel, and its folder as class.

The column names, such as grey_r3c4, say how the images were scaled, so a project needs nothing more
to prepare new ones.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from nnstudio.data.images.files import COLOUR, GREY, is_image, opened, shades, with_channels
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, Problem, listed

MAX_SIDE = 64
MAX_FILES = 100_000
MAX_VALUES = 60_000_000
_USUAL_SIDE = 16


@dataclass(frozen=True)
class Thumbnail:
    width: int
    height: int
    channels: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        return [
            f"{channel}_r{row + 1}c{column + 1}"
            for channel in self.channels
            for row, column in np.ndindex(self.height, self.width)
        ]

    @classmethod
    def named_by(cls, names: Sequence[str]) -> Thumbnail | None:
        found = [match for name in names if (match := re.fullmatch(r"(grey|red)_r(\d\d?)c(\d\d?)", name))]
        if not found:
            return None
        height, width = (max(int(match[group]) for match in found) for group in (2, 3))
        return cls(width, height, GREY if found[0][1] == "grey" else COLOUR)


def folder_table(folder: Path, size: str | None = None, colour: bool | None = None) -> Table:
    notes: list[Message] = []
    files = _images_in(folder, notes)
    width, height = _parsed(size) if size else _usual_size(files[0])
    pictures = _scaled(files, width, height, colour)
    if colour is None:
        colour = any(picture.shape[2] > 1 for picture in pictures)
    shape = Thumbnail(width, height, COLOUR if colour else GREY)
    notes.insert(
        0,
        Message(
            "{count} {count:image was|images were} scaled to {width}×{height} pixels, in {channels}.",
            count=len(files),
            width=width,
            height=height,
            channels=Message("colour") if colour else Message("grey"),
        ),
    )
    return _table(folder, files, pictures, shape, notes)


def table_like(shape: Thumbnail, path: Path) -> Table:
    """One image or a folder of them, prepared as those that a network learned from."""
    notes: list[Message] = []
    files = _images_in(path, notes) if path.is_dir() else [path]
    pictures = _scaled(files, shape.width, shape.height, len(shape.channels) > 1)
    return _table(path if path.is_dir() else path.parent, files, pictures, shape, notes)


def _table(
    folder: Path, files: list[Path], pictures: list[Array], shape: Thumbnail, notes: list[Message]
) -> Table:
    stack = np.array([with_channels(picture, len(shape.channels)) for picture in pictures], dtype=float)
    values = np.round(stack, 2).transpose(3, 1, 2, 0).reshape(-1, len(files)).copy()
    places = [file.relative_to(folder) for file in files]
    columns = [Column.of_labels("file", [place.as_posix() for place in places])]
    columns += [Column(name, "number", each) for name, each in zip(shape.names, values, strict=True)]
    classes = [place.parts[0] if len(place.parts) > 1 else None for place in places]
    if any(classes):
        columns.append(Column.of_labels("class", classes))
        if count := classes.count(None):
            notes.append(Message("Images outside the class folders have no class ({count}).", count=count))
    else:
        notes.append(Message("The images have no class. To give them one, put each class in a folder."))
    roles = {"inputs": tuple(shape.names)} | ({"targets": ("class",)} if any(classes) else {})
    return Table(folder.resolve().name, tuple(columns), tuple(notes), suggests=roles)


def _images_in(folder: Path, notes: list[Message]) -> list[Path]:
    paths = list(islice(folder.rglob("*"), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise Problem(
            "{folder} holds more than {most:,} files. Choose a smaller folder.",
            folder=str(folder),
            most=MAX_FILES,
        )
    seen = [
        path
        for path in sorted(paths, key=_in_counting_order)
        if path.is_file()
        and not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    ]
    files = list(filter(is_image, seen))
    if not files:
        raise Problem(
            "{folder} holds no images. Choose a table file, or a folder with a subfolder for each class.",
            folder=str(folder),
        )
    if others := [path.name for path in seen if not is_image(path)]:
        notes.append(Message("Files that are not images were left out: {names}.", names=listed(others, 4)))
    return files


def _in_counting_order(path: Path) -> list[str]:
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(12), part) for part in path.parts]


def _parsed(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4})(?:[x×*](\d{1,4}))?", size.lower().replace(" ", ""), re.ASCII)
    width, height = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise Problem(
            "“{size}” is not a size. Write it like 16 or 24x16, with at most {most} pixels a side.",
            size=size,
            most=MAX_SIDE,
        )
    return width, height


def _usual_size(first: Path) -> tuple[int, int]:
    """In the first image's proportions, and never larger than it."""
    with opened(first, MAX_SIDE) as image:
        factor = min(1, _USUAL_SIDE / max(image.size))
        return max(1, round(image.width * factor)), max(1, round(image.height * factor))


def _scaled(files: list[Path], width: int, height: int, colour: bool | None) -> list[Array]:
    from PIL import Image

    if len(files) * width * height * (1 if colour is False else 3) > MAX_VALUES:
        raise Problem(
            "{count:,} images of {width}×{height} pixels are too much. Choose a smaller size, or grey.",
            count=len(files),
            width=width,
            height=height,
        )
    pictures: list[Array] = []
    for file in files:
        with opened(file, max(width, height)) as image:
            planes = np.moveaxis(shades(image), 2, 0).astype(np.float32)
        # Each new pixel is the mean of those that it covers.
        small = [Image.fromarray(plane).resize((width, height), Image.Resampling.BOX) for plane in planes]
        pictures.append(np.dstack([np.asarray(plane) for plane in small]))
    return pictures

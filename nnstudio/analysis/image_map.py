"""A trained network's predictions for images: a class for every pixel of one, or for each of many."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.images.files import as_rgb, preview_step, read_image
from nnstudio.data.images.folders import Thumbnail, table_like
from nnstudio.data.images.pixels import COLOUR_NAMES, Neighbourhood
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.file_kinds import MAP_MARK
from nnstudio.support.files import replacing
from nnstudio.support.messages import Message, Problem

_CHUNK_VALUES = 500_000
_PALETTE = (
    *(0xE69F00, 0x0072FF, 0x009E73, 0xCC79A7, 0xF0E442, 0x56B4E9),
    *(0xD55E00, 0x7B3294, 0x8C510A, 0xA6D854, 0xE7298A, 0x666666),
)


@dataclass(frozen=True, eq=False)
class ImageMap:
    image: Array
    # Each pixel's index into `classes`, or -1 where the image has no value.
    codes: Array
    classes: tuple[str, ...]
    notes: tuple[Message, ...]

    @property
    def areas(self) -> dict[str, int]:
        """Each class's area, in pixels."""
        return {name: int(np.count_nonzero(self.codes == code)) for code, name in enumerate(self.classes)}

    @property
    def colours(self) -> Array:
        """[class, channel]. Classes that are named after their colours in the mask keep them."""
        known = {name: colour for colour, name in COLOUR_NAMES.items()}
        try:
            packed = [known[name] if name[0] != "#" else int(name[1:], 16) for name in self.classes]
        except (KeyError, ValueError):
            ranks = np.argsort(np.argsort(self.classes))
            packed = [_PALETTE[rank % len(_PALETTE)] for rank in ranks]
        return np.array([[each >> shift & 255 for shift in (16, 8, 0)] for each in packed], dtype=np.uint8)

    def table(self, pixel_size: float | None = None) -> Table:
        """`pixel_size` is a pixel's side on the ground, in metres."""
        pixels = np.array(list(self.areas.values()), dtype=float)
        columns = [
            Column.of_labels("class", self.classes),
            Column("pixels", "number", pixels),
            Column("percent", "number", np.round(100 * pixels / max(pixels.sum(), 1), 2)),
        ]
        if pixel_size is not None:
            if not 0 < pixel_size < 1e9:
                raise Problem("A pixel's size is a number of metres above 0.")
            columns.append(Column("km2", "number", pixels * pixel_size**2 / 1e6))
        return Table("areas", tuple(columns))

    def overlay(self, opacity: float = 0.5, most_side: int | None = None) -> Array:
        """The classes' colours over the image, as RGB bytes. At an opacity of 1 it is a mask."""
        if not 0 <= opacity <= 1:
            raise Problem("The opacity lies between 0 and 1.")
        step = preview_step(self.codes, most_side)
        codes = self.codes[::step, ::step]
        under, weight = as_rgb(self.image, most_side).astype(np.uint16), round(opacity * 256)
        mixed = (under * (256 - weight) + self.colours[codes].astype(np.uint16) * weight) >> 8
        return np.where(codes[:, :, None] < 0, under, mixed).astype(np.uint8)

    def save(self, path: str | os.PathLike[str], opacity: float = 0.5) -> None:
        from PIL import Image, PngImagePlugin

        check_png(Path(path))
        picture = Image.fromarray(self.overlay(opacity))
        facts = PngImagePlugin.PngInfo()
        facts.add_text("Software", MAP_MARK)
        with replacing(Path(path)) as stream:
            picture.save(stream, "PNG", pnginfo=facts)


def check_png(path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise Problem("A map is saved as PNG. End the name of {file} with .png.", file=path.name)


def maps_pixels(network: Trained) -> bool:
    return Neighbourhood.named_by(network.data.table.names) is not None


def takes_images(network: Trained) -> bool:
    return Thumbnail.named_by(network.data.table.names) is not None


def image_rows(network: Trained, path: Path) -> Table:
    """An image, or a folder of them, as rows that the network can predict."""
    shape = Thumbnail.named_by(network.data.table.names)
    if shape is None:
        raise Problem(
            "This network did not learn from a folder of images, so it cannot classify {file}.",
            file=path.name,
        )
    return table_like(shape, path)


def map_image(network: Trained, path: Path) -> ImageMap:
    around, classes = Neighbourhood.named_by(network.data.table.names), network.data.classes
    if around is None or not classes or network.data.inputs.line.is_sequential:
        raise Problem("Only a network that classifies the pixels of an image with a mask can map an image.")
    image = read_image(path)
    if np.isnan(image).all():
        raise Problem("{file} has no pixel with a value.", file=path.name)
    codes = np.empty(image.shape[0] * image.shape[1], dtype=np.int16)
    chunk, outside = _CHUNK_VALUES // (around.side**2 * len(around.channels)), 0
    for start in range(0, len(codes), chunk):
        places = np.arange(start, min(start + chunk, len(codes)))
        columns = around.columns(image, places)
        prediction = network.predict_table(Table(path.name, columns))
        answer = prediction.table.columns[len(columns)]
        order = np.array([*map(classes.index, answer.labels), -1])
        codes[places] = order[np.nan_to_num(answer.values, nan=-1).astype(int)]
        outside += int(prediction.outside.sum())
    notes = []
    if image.shape[2] < len(around.channels):
        notes.append(Message("The network learned from colours, and {file} is grey.", file=path.name))
    # A sample of pixels never holds the very extremes, so a few always lie outside it.
    if outside > 0.1 * len(codes):
        notes.append(
            Message(
                "{share:.0%} of the pixels lie outside the training range, so their class is a guess.",
                share=outside / len(codes),
            )
        )
    if count := np.count_nonzero(codes < 0):
        notes.append(Message("Pixels at or beside a missing value have no class ({count:,}).", count=count))
    return ImageMap(image, codes.reshape(image.shape[:2]), classes, tuple(notes))

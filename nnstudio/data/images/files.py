"""Image files as arrays of shades from 0 to 255, indexed [row, column, channel]."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import Problem

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".pgm", ".ppm", ".pbm")
MAX_PIXELS = 25_000_000
GREY, COLOUR = ("grey",), ("red", "green", "blue")

# Pillow knows more formats, and hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP", "PPM")
_LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.is_dir()


@contextmanager
def opened(path: Path, at_least: int | None = None) -> Iterator[Image]:
    """The image, upright. Its size is checked first, and `at_least` lets a JPEG be decoded smaller."""
    from PIL import Image, ImageOps

    if not path.is_file():
        raise Problem("{file} was not found. Check its name and folder.", file=str(path))
    too_large = Problem(
        "{file} has more than {most} million pixels. Scale it down, or cut it into parts.",
        file=path.name,
        most=MAX_PIXELS // 1_000_000,
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if at_least:
                image.draft(None, (4 * at_least, 4 * at_least))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Problem(
            "{file} could not be read as an image. Save it as PNG, JPEG or TIFF, in grey or RGB.",
            file=path.name,
        ) from error
    yield upright


def shades(image: Image) -> Array:
    """One channel where there is no colour, else three. What is transparent lies on white."""
    from PIL import Image

    if image.mode.startswith(("I", "F")):
        # Measurements in 32 bits have no full scale, and keep their values.
        values = np.asarray(image, dtype=np.float32)[:, :, None] / (257 if "16" in image.mode else 1)
        return np.where(np.isfinite(values), values, np.nan)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    values = np.asarray(image.convert("RGB"))
    is_grey = all(np.array_equal(values[:, :, 0], values[:, :, other]) for other in (1, 2))
    return values[:, :, :1] if is_grey else values


def read_image(path: Path) -> Array:
    with opened(path) as image:
        return shades(image)


def with_channels(values: Array, count: int) -> Array:
    if values.shape[-1] == count:
        return values
    return np.repeat(values, count, axis=-1) if count > 1 else np.round(values @ _LUMA, 2)[..., None]


def preview_step(values: Array, most_side: int | None) -> int:
    return -(-max(values.shape[:2]) // most_side) if most_side else 1


def as_rgb(values: Array, most_side: int | None = None) -> Array:
    """Bytes to show. Measurements have no brightness of their own, so they are spread from black to white."""
    step = preview_step(values, most_side)
    values = values[::step, ::step]
    if values.dtype != np.uint8:
        values = np.nan_to_num(values - np.fmin.reduce(values, axis=None))
        values = (values * (255 / (values.max() or 1))).astype(np.uint8)
    return with_channels(values, 3)

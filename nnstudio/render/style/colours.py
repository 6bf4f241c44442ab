"""From numbers to colours, for whole arrays at once. A colour here is a packed 0xAARRGGBB."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from nnstudio.data.table import Array
from nnstudio.render.style.theme import Theme

_STEPS = 255  # odd, so that zero has a colour of its own on a signed scale


def mix(start: str, end: str, share: float) -> str:
    return QColor(int(_packed(_channels(start) * (1 - share) + _channels(end) * share))).name()


def largest_size(values: Array) -> float:
    return float(np.abs(values[np.isfinite(values)]).max(initial=0))


@dataclass(frozen=True)
class ColourScale:
    low: float
    high: float
    stops: tuple[str, ...]

    @classmethod
    def fitting(cls, values: Array, theme: Theme, *, signed: bool) -> "ColourScale":
        if signed:
            reach = largest_size(values) or 1.0
            return cls(-reach, reach, (theme.negative, theme.cell, theme.positive))
        finite = values[np.isfinite(values)]
        low, high = float(finite.min(initial=0)), float(finite.max(initial=0))
        strongest = mix(theme.positive, theme.text, 0.55)
        stops = (theme.cell, mix(theme.cell, theme.positive, 0.5), theme.positive, strongest)
        return cls(low, high if high > low else low + 1, stops)

    def softened(self, ground: str) -> "ColourScale":
        """Nearer to the colour of the ground, so that points and lines stand out from it."""
        return ColourScale(self.low, self.high, tuple(mix(ground, stop, 0.55) for stop in self.stops))

    @property
    def ramp(self) -> Array:
        return _ramp(self.stops)

    def colours(self, values: Array) -> Array:
        """NaN comes out transparent."""
        with np.errstate(all="ignore"):
            # Halved first, because the span of two huge values overflows.
            share = (values / 2 - self.low / 2) / (self.high / 2 - self.low / 2)
        steps = np.rint(np.nan_to_num(share.clip(0, 1)) * (_STEPS - 1)).astype(np.intp)
        return np.where(np.isnan(values), np.uint32(0), self.ramp[steps])


def class_colours(shares: Array, theme: Theme) -> Array:
    """Each class's colour, paled and weighted by its share."""
    card = _channels(theme.card)
    tints = np.array([_channels(theme.series_colour(index)) - card for index in range(shares.shape[-1])])
    shares = np.nan_to_num(shares).clip(0, 1)
    total = np.maximum(shares @ np.ones(shares.shape[-1]), 1)[..., None]
    return _packed(card + shares @ tints * (0.26 if theme.dark else 0.22) / total)


def image_of(colours: Array) -> QImage:
    pixels = np.ascontiguousarray(colours, dtype=np.uint32)
    rows, columns = pixels.shape
    return QImage(pixels.data, columns, rows, 4 * columns, QImage.Format.Format_ARGB32_Premultiplied).copy()


def draw_image(painter: QPainter, box: QRectF, image: QImage, *, smooth: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(box, image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@lru_cache(maxsize=32)
def _ramp(stops: tuple[str, ...]) -> Array:
    places = np.linspace(0, len(stops) - 1, _STEPS)
    channels = np.array([_channels(stop) for stop in stops]).T
    return _packed(np.stack([np.interp(places, range(len(stops)), channel) for channel in channels], axis=-1))


def _channels(colour: str) -> Array:
    return np.array(list(bytes.fromhex(colour[1:])), dtype=float)


def _packed(channels: Array) -> Array:
    whole = (channels + 0.5).astype(np.uint32)
    return np.uint32(0xFF000000) | whole[..., 0] << 16 | whole[..., 1] << 8 | whole[..., 2]

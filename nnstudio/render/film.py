"""Figures as the frames of an animated GIF."""

import io
from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from nnstudio.engine.figures import Figure
from nnstudio.render.drawing import Drawing, lay_out
from nnstudio.render.style.faces import LEFT, RIGHT, Style
from nnstudio.render.style.theme import LIGHT
from nnstudio.support.messages import Text

SIZE = QSize(800, 600)
_TYPE_PIXELS = 18
# A film lasts about this long, within the limits on one frame. It then rests on its last.
_MILLISECONDS, _SHORTEST, _LONGEST, _REST = 8000, 120, 800, 2500


class FramePainter:
    """Paints one frame after another, on the window's thread. Axes carry over, so that they seldom jump."""

    def __init__(self, title: Text) -> None:
        font = QFont()
        font.setPixelSize(_TYPE_PIXELS)
        # Coloured fringes on the letters would use up a GIF's few colours.
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        self._title, self._style = title, Style(LIGHT, font, SIZE, for_file=True)
        self._drawing: Drawing | None = None

    def paint(self, figure: Figure, caption: Text) -> QImage:
        style, image = self._style, QImage(SIZE, QImage.Format.Format_RGBX8888)
        image.fill(QColor(LIGHT.card))
        heading = QRectF(style.em, style.gap, SIZE.width() - 2 * style.em, style.bold.height * 1.4)
        area = QRectF(image.rect()).adjusted(style.gap, heading.bottom(), -style.gap, -style.gap)
        self._drawing = lay_out(figure, style, area, moving=True, previous=self._drawing)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style.bold.draw(painter, heading, caption, LIGHT.accent, RIGHT)
            heading.setWidth(heading.width() - style.bold.width(caption) - style.em)
            style.bold.draw(painter, heading, self._title, LIGHT.text, LEFT)
            self._drawing.paint(painter)
        return image


def with_palette(image: QImage) -> Image.Image:
    """Not dithered, since the specks would shimmer from frame to frame."""
    picture = Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGBX")
    return picture.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def gif_of(frames: Sequence[Image.Image], comment: str) -> bytes:
    each = min(max(_MILLISECONDS // len(frames) // 10 * 10, _SHORTEST), _LONGEST)
    stream = io.BytesIO()
    frames[0].save(
        stream,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=[each] * (len(frames) - 1) + [_REST] if len(frames) > 1 else _REST,
        loop=0,
        comment=comment.encode(),
    )
    return stream.getvalue()

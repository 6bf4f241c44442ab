"""Many small pictures are drawn from one image, and must look as they do when drawn one by one."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFont, QImage, QPainter

from nnstudio.engine.figures import Tile, Tiles
from nnstudio.render.cells.tiles import TilesDrawing
from nnstudio.render.style.faces import Style
from nnstudio.render.style.theme import LIGHT

SIZE = QSize(480, 300)


def painted(drawing):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawing.paint(painter)
    return image


@pytest.mark.parametrize("scale", ["binary", "level"])
def test_a_mosaic_looks_like_its_tiles(qapp, scale):
    pictures = np.random.default_rng(0).integers(2, size=(120, 7, 5)).astype(float)
    tiles = tuple(Tile(each, state="plain" if place else "unused") for place, each in enumerate(pictures))
    drawing = TilesDrawing(Tiles(tiles, scale), Style(LIGHT, QFont(), SIZE), QRectF(0, 0, 480, 300))
    assert drawing._is_mosaic()
    together = painted(drawing)
    drawing._is_mosaic = lambda: False
    assert together == painted(drawing)

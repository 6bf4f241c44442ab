import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from nnstudio.render.canvas import FigureView
from nnstudio.render.style.theme import LIGHT


@pytest.fixture
def view(qtbot):
    view = FigureView(LIGHT)
    qtbot.addWidget(view)
    view.resize(480, 320)
    with qtbot.waitExposed(view):
        view.show()
    return view


@pytest.fixture
def colour_at(view):
    return lambda point: view.grab().toImage().pixelColor(point.toPoint()).name()


@pytest.fixture
def ink(view):
    """Counts the view's pixels of one colour."""

    def count(colour):
        image = view.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        return int((np.frombuffer(image.constBits(), np.uint32) == QColor(colour).rgb()).sum())

    return count

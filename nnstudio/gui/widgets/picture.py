"""A picture that fills its room, in proportion."""

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from nnstudio.data.table import Array
from nnstudio.gui.widgets import named
from nnstudio.gui.widgets.look import theme_of


class Picture(QWidget):
    def __init__(self, name: str, empty_text: str, least: QSize) -> None:
        super().__init__()
        named(self, name)
        self.image, self._empty_text = QImage(), empty_text
        self.setMinimumSize(least)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_bytes(self, rgb: Array | None) -> None:
        self.image = QImage()
        if rgb is not None:
            height, width, _ = rgb.shape
            data = np.ascontiguousarray(rgb, dtype=np.uint8).tobytes()
            self.image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.setPen(QColor(theme_of(self).muted))
                painter.fillRect(self.rect(), QColor(128, 128, 128, 24))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(12, 0, -12, 0), flags, self._empty_text)
                return
            area = QRect()
            area.setSize(self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
            area.moveCenter(self.rect().center())
            painter.setRenderHint(
                QPainter.RenderHint.SmoothPixmapTransform, area.width() < self.image.width()
            )
            painter.drawImage(area, self.image)

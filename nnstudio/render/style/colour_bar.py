"""The bar that tells which colour stands for which number."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from nnstudio.render.style.colours import ColourScale, draw_image, image_of
from nnstudio.render.style.faces import LEFT, Style, number
from nnstudio.support.messages import Text


def bar_width(style: Style) -> float:
    """The same for any numbers, so that the figure beside it stays still as they change."""
    return style.em * 1.2 + style.small.width("-0.0000")


def draw_bar(painter: QPainter, box: QRectF, scale: ColourScale, style: Style, label: Text = "") -> None:
    face, muted = style.small, style.theme.muted
    bar = QRectF(box.left(), box.top(), style.em * 0.8, box.height())
    draw_image(painter, bar, image_of(scale.ramp[::-1, None]), smooth=True)
    left = bar.right() + style.em * 0.4
    room = box.right() - left
    ends = {bar.top(): scale.high, bar.bottom() - face.height: scale.low}
    if scale.low == -scale.high and bar.height() > 3 * face.height:
        ends[bar.center().y() - face.height / 2] = 0
    for top, value in ends.items():
        forms = [number(value, digits) for digits in (3, 2, 1)]
        words = next((form for form in forms if face.width(form) <= room), forms[-1])
        face.draw(painter, QRectF(left, top, max(room, face.width(words)), face.height), words, muted, LEFT)
    if str(label):
        length = bar.height() - 2 * face.height - style.gap
        painter.save()
        painter.translate(box.right() - face.height, bar.center().y())
        painter.rotate(-90)
        face.draw(painter, QRectF(-length / 2, -face.height / 2, length, face.height), label, muted)
        painter.restore()

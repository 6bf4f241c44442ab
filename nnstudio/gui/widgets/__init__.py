"""Small building blocks. Their looks are in the style sheet, picked by the `kind` property."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import Text

W = TypeVar("W", bound=QWidget)
STRETCH = None


def of_kind(widget: W, kind: str) -> W:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
    return widget


def named(widget: W, name: Text, tip: Text = "") -> W:
    """Give it a name for screen readers, and a tooltip."""
    widget.setAccessibleName(str(name))
    if tip:
        widget.setToolTip(tooltip(tip))
    return widget


def tooltip(text: Text) -> str:
    """Rich text, so that it wraps; escaped, so that the user's words stay words."""
    return f"<qt>{html.escape(str(text))}</qt>"


def label(text: Text = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(str(text), wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    if wrap:
        # Else one long word would widen the whole panel.
        made.setMinimumWidth(1)
    return of_kind(made, kind)


class ShortLabel(QLabel):
    """One line that ends in … when it does not fit, and never asks for more room."""

    def __init__(self, text: Text = "", kind: str = "") -> None:
        super().__init__(str(text), textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        of_kind(self, kind)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.contentsRect().width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), text)


def button(
    text: Text | QAction, clicked: Callable[[], object] | None = None, kind: str = "", tip: Text = ""
) -> QToolButton:
    made = QToolButton()
    # A click leaves the focus where it was, so that Space and the arrows go on driving the training.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setIconSize(QSize(16, 16))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if isinstance(text, QAction):
        made.setDefaultAction(text)
    else:
        made.setText(str(text).replace("&", "&&"))
    if made.icon().isNull():
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    if kind in ("icon", "bare"):
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
    if kind == "link":
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return named(of_kind(made, kind), made.text(), tip)


def icon_button(
    picture: str, name: Text, clicked: Callable[[], object] | None = None, kind: str = "bare"
) -> QToolButton:
    made = named(button("", clicked, kind), name, name)
    made.setIcon(icon(picture))
    return made


def with_menu(made: QToolButton, menu: QMenu) -> QToolButton:
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def _filled(
    box: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int, grow: int | None
) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    if grow is not None:
        box.setStretch(grow, 1)
    return box


def row(
    *items: QWidget | QLayout | None, spacing: int = 6, margin: int = 0, grow: int | None = None
) -> QBoxLayout:
    """`grow` is the place of the item that takes the spare room."""
    return _filled(QHBoxLayout(), items, spacing, margin, grow)


def column(
    *items: QWidget | QLayout | None, spacing: int = 6, margin: int = 0, grow: int | None = None
) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin, grow)


def boxed(layout: QLayout, kind: str = "") -> QFrame:
    frame = QFrame()
    frame.setLayout(layout)
    return of_kind(frame, kind)


def card(*items: QWidget | QLayout | None, kind: str = "card") -> QFrame:
    return boxed(column(*items, margin=10), kind)


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(boxed(layout))
    return area


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            # A field that loses the focus as it goes would enter its text, into a panel that is half built.
            for field in (widget, *widget.findChildren(QLineEdit)):
                field.blockSignals(isinstance(field, QLineEdit))
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def give_up_focus() -> None:
    """Hand the keys back to the page, where Space and the arrows drive the training."""
    widget = QApplication.focusWidget()
    while widget and widget.focusPolicy() != Qt.FocusPolicy.ClickFocus:
        widget = widget.parentWidget()
    if widget:
        widget.setFocus()


def empty_note(text: Text = "") -> QLabel:
    """What an empty view says."""
    note = label(text, "muted", wrap=True)
    note.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return note

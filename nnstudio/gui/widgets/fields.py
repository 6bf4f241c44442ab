"""Input fields that behave well in a narrow, scrolling panel."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
)

from nnstudio.gui.widgets import column, named, of_kind
from nnstudio.gui.widgets.look import theme_of
from nnstudio.support.messages import tr


def typed_number(text: str) -> float | None:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class Combo(QComboBox):
    """While closed it can say something other than its item, in grey if that was chosen for the user."""

    def __init__(self, titles: Mapping[Any, str] | None = None) -> None:
        super().__init__()
        self.offer(titles or {})
        self.stand_in = ""
        self._is_grey = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMaxVisibleItems(24)

    def offer(self, titles: Mapping[Any, str]) -> None:
        """These values alone, each under its title."""
        self.clear()
        for value, title in titles.items():
            self.addItem(title, value)

    def rename(self, titles: Sequence[str]) -> None:
        """New words for the same items, so that an open list stays as it is."""
        for place, title in enumerate(titles):
            if self.itemText(place) != title:
                self.setItemText(place, title)

    def type_into(self, line: QLineEdit) -> None:
        """What is typed is neither completed nor added to the list."""
        self.setLineEdit(line)
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def say(self, text: str, *, grey: bool = False) -> None:
        self.stand_in, self._is_grey = text, grey
        self.setAccessibleDescription(text)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the panel must not change a setting that passes under the mouse."""
        event.ignore()

    def showPopup(self) -> None:
        self.view().setIconSize(QSize(30, 30))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
            if self.isEditable():
                return
            area = self.rect().adjusted(8, 0, -18, 0)
            text = self.fontMetrics().elidedText(
                self.stand_in or self.currentText(), Qt.TextElideMode.ElideRight, area.width()
            )
            painter.setPen(QColor(theme_of(self).muted if self._is_grey else theme_of(self).text))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class SearchCombo(Combo):
    """Opens a list with a search box over it. An item is found by its text or by its search words."""

    about_to_open = Signal()
    SEARCH_WORDS = Qt.ItemDataRole.UserRole + 1

    def __init__(self) -> None:
        super().__init__()
        self.popup = of_kind(QFrame(self, Qt.WindowType.Popup), "popup")
        self.search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.choices = named(QListWidget(), tr("Choices"))
        self.popup.setLayout(column(self.search, self.choices, margin=6))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._take_first)
        down = QShortcut(Qt.Key.Key_Down, self.search, context=Qt.ShortcutContext.WidgetShortcut)
        down.activated.connect(self._enter_list)

    def showPopup(self) -> None:
        self.about_to_open.emit()
        self.search.clear()
        rows = min(self.choices.count(), 18) * max(self.choices.sizeHintForRow(0), 20)
        self.popup.resize(min(max(self.width(), self.choices.sizeHintForColumn(0) + 40), 480), rows + 60)
        place, screen = self.mapToGlobal(QPoint(0, self.height())), self.screen().availableGeometry()
        self.popup.move(place.x(), max(screen.top(), min(place.y(), screen.bottom() - self.popup.height())))
        self.popup.show()
        self.search.setFocus()

    def _filter(self, wanted: str) -> None:
        for place in range(self.choices.count()):
            item = self.choices.item(place)
            words = f"{item.text()} {item.data(self.SEARCH_WORDS) or ''}"
            item.setHidden(wanted.casefold() not in words.casefold())

    def _first(self) -> QListWidgetItem | None:
        items = (self.choices.item(place) for place in range(self.choices.count()))
        return next(
            (item for item in items if not item.isHidden() and item.flags() & Qt.ItemFlag.ItemIsEnabled), None
        )

    def _enter_list(self) -> None:
        if item := self._first():
            self.choices.setCurrentItem(item)
            self.choices.setFocus()

    def _take_first(self) -> None:
        if item := self._first():
            self.choices.itemActivated.emit(item)


class Slider(QSlider):
    def __init__(self, name: str, tip: str = "") -> None:
        super().__init__(Qt.Orientation.Horizontal)
        named(self, name, tip).setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._drag = object()
        self.sliderPressed.connect(lambda: setattr(self, "_drag", object()))

    @property
    def gesture(self) -> object:
        """The same throughout one drag, so that its edits undo together."""
        return self._drag if self.isSliderDown() else None

    def show_position(self, position: int, last: int) -> None:
        """Without the signal that the user's own moves give."""
        with QSignalBlocker(self):
            self.setRange(0, last)
            self.setValue(position)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Any click goes to its place, as the middle button's does in Qt."""
        middle = Qt.MouseButton.MiddleButton
        super().mousePressEvent(
            QMouseEvent(
                event.type(), event.position(), event.globalPosition(), middle, middle, event.modifiers()
            )
        )

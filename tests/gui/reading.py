"""All the text in a window's widgets and actions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QListWidget, QTabBar, QTableView, QTextEdit, QTreeView, QWidget

PROPERTIES = ("text", "title", "toolTip", "placeholderText", "accessibleName", "windowTitle")


def texts_of(window):
    return {each for each in _values(window) if isinstance(each, str)}


def _values(window):
    for each in (*window.findChildren(QWidget), *window.findChildren(QAction)):
        yield from (each.property(name) for name in PROPERTIES)
        if isinstance(each, QTextEdit):
            yield each.toPlainText()
        elif isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        elif isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QListWidget):
            yield from (each.item(row).text() for row in range(each.count()))
        elif isinstance(each, QTableView | QTreeView) and (model := each.model()) and each.isVisible():
            for column in range(min(model.columnCount(), 12)):
                yield model.headerData(column, Qt.Orientation.Horizontal)
                yield from (model.index(row, column).data() for row in range(min(model.rowCount(), 20)))

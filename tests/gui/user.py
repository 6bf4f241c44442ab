"""Drives the window as a person would: by clicks and keys."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit

from nnstudio.gui.app import create_app, create_window

LEFT = Qt.MouseButton.LeftButton
# Long enough for a first run, which compiles the kernels.
PATIENCE = 120_000


class User:
    def __init__(self, qtbot):
        self.bot = qtbot
        create_app()
        self.window = create_window()
        self.window.resize(1366, 768)
        self.window.activateWindow()
        qtbot.waitUntil(self.window.isActiveWindow)
        self.session, self.bench = self.window.session, self.window.workbench

    def leave(self):
        self.window.close_without_asking()
        self.window.deleteLater()
        self.bot.wait(1)

    @property
    def frame(self):
        return self.session.frame

    @property
    def settings(self):
        return self.session.experiment.values()

    def until(self, condition):
        self.bot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait(self):
        self.until(lambda: self.session.is_idle or not self.window.isVisible())
        QApplication.processEvents()

    def click(self, widget, place=None):
        assert widget.isVisible() and widget.isEnabled()
        self.bot.mouseClick(widget, LEFT, pos=place or widget.rect().center())

    def press(self, text, inside=None):
        """Click the button that says this."""
        QApplication.processEvents()
        buttons = (inside or self.window).findChildren(QAbstractButton)
        self.click(
            next(
                each for each in buttons if each.isVisible() and text in (each.text(), each.accessibleName())
            )
        )

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.bot.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def undo(self):
        self.click(self.bench.transport.undo)
        self.wait()

    def words(self):
        """All the text on show."""
        return "\n".join(each.text() for each in self.window.findChildren(QLabel) if each.isVisible())

    def open_sample(self, name):
        """With all its settings on show."""
        self.click(self.window.start_page.cards[name])
        self.wait()
        if self.bench.designer.all_settings.isVisible():
            self.click(self.bench.designer.all_settings)
            self.wait()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        rest = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(300, 300), *rest))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *rest))
        self.wait()

    def dialog(self, kind=QDialog):
        self.until(lambda: any(each.isVisible() for each in self.window.findChildren(kind)))
        return next(each for each in self.window.findChildren(kind) if each.isVisible())

    def name_file(self, path):
        line = self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        line.setText(str(path))
        self.bot.keyClick(line, Qt.Key.Key_Return)
        self.wait()

    def choose_in_menu(self, menu, text):
        menu.popup(self.window.mapToGlobal(QPoint(100, 100)))
        action = next(action for action in menu.actions() if action.text().startswith(text))
        self.click(menu, menu.actionGeometry(action).center())

    def tab(self, key):
        bar = self.bench.tabs.tabBar()
        self.click(bar, bar.tabRect(self.bench.tabs.indexOf(self.bench.pages[key])).center())
        self.wait()
        self.wait()

    def full_speed(self):
        self.bot.keyClick(self.bench.transport.speed, Qt.Key.Key_End)

    def train(self):
        self.full_speed()
        self.click(self.bench.transport.train)
        self.wait()

    def step(self, count=1):
        for _ in range(count):
            self.click(self.bench.transport.step)
            self.wait()

    def editor(self, name):
        form = next(form for form in self.bench.designer.forms.values() if name in form.editors)
        if not form.editors[name].isVisible():
            self.click(form.more)
        return form.editors[name]

    def type_into(self, line, text):
        line.selectAll()
        self.bot.keyClicks(line, text)
        self.bot.keyClick(line, Qt.Key.Key_Return)

    def set(self, name, text):
        self.type_into(self.editor(name).line, text)

    def pick(self, combo, value):
        self.click(combo)
        view, place = combo.view(), combo.findData(value)
        view.setCurrentIndex(combo.model().index(combo.findText(value) if place < 0 else place, 0))
        self.bot.keyClick(view, Qt.Key.Key_Return)
        self.wait()

    def pick_model(self, search):
        picker = self.bench.designer.picker
        self.click(picker)
        self.type_into(picker.search, search)
        self.wait()

    def type_cell(self, grid, row, column, text):
        self.click(grid.viewport(), grid.visualRect(grid.model().index(row, column)).center())
        self.bot.keyClick(grid, Qt.Key.Key_F2)
        self.type_into(next(line for line in grid.findChildren(QLineEdit) if line.isVisible()), text)
        self.bot.wait(1)
        self.wait()


def cell_text(grid, row, column):
    return grid.model().index(row, column).data()

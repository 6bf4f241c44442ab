"""A presenter's keys, which work whatever has the focus."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

Key, Modifier = Qt.Key, Qt.KeyboardModifier
# Whoever is typing needs the other keys.
_EVEN_WHILE_TYPING = (Key.Key_PageDown, Key.Key_PageUp, Key.Key_F5)
_REPEATING = (Key.Key_PageDown, Key.Key_PageUp, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


class Clicker(QObject):
    """Takes keys from the focused part of a page, ahead of that part and of the menus' shortcuts."""

    def __init__(self, page: QWidget, commands: Mapping[int, Callable[[], object]]) -> None:
        super().__init__(page)
        self._page, self._commands = page, commands
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and self._page.isVisible() and new.window() is self._page.window():
            new.installEventFilter(self)

    def _command(self, focused: QObject, event: QKeyEvent) -> Callable[[], object] | None:
        key = event.key()
        # Some clickers start a show with Shift+F5.
        if event.modifiers() & ~Modifier.KeypadModifier and key != Key.Key_F5:
            return None
        is_typing = isinstance(focused, QLineEdit) or (
            isinstance(focused, QComboBox) and focused.isEditable()
        )
        if is_typing and key not in _EVEN_WHILE_TYPING:
            return None
        if key in (Key.Key_Return, Key.Key_Enter) and isinstance(focused, QAbstractButton):
            return focused.click  # Space is taken.
        return self._commands.get(key)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
            or not self._page.isVisible()
        ):
            return False
        assert isinstance(event, QKeyEvent)
        if (command := self._command(watched, event)) is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and (not event.isAutoRepeat() or event.key() in _REPEATING):
            command()
        return True

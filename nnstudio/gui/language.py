"""The Language menu. A switch builds the window anew around the same session, so no work is lost."""

from functools import partial

from PySide6.QtCore import QLocale, QMetaMethod, QObject, QTimer
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from nnstudio.gui.common.dialogs import preferences
from nnstudio.gui.controls.actions import add_action
from nnstudio.gui.session.session import Session
from nnstudio.gui.window import MainWindow
from nnstudio.render.language import speak, system_language
from nnstudio.support.messages import LANGUAGES, language, tr

# Never translated: it is for whoever cannot read the present language.
MENU_TITLE = "&Language/语言"
_WAIT_MILLISECONDS = 50
# A window with no parent lives only as long as Python holds it.
_replacements: list[MainWindow] = []


def preferred_language() -> str:
    choice = str(preferences().value("language"))
    return choice if choice in LANGUAGES else system_language(QLocale.system().uiLanguages())


def window_of(session: Session) -> MainWindow:
    window = session.parent()
    assert isinstance(window, MainWindow)
    return window


def add_language_menu(window: MainWindow) -> None:
    bar, group = window.menuBar(), QActionGroup(window)
    menu = QMenu(MENU_TITLE, bar)
    bar.insertMenu(bar.actions()[-1], menu)
    for choice, title in {"system": tr("Follow the system's language"), **LANGUAGES}.items():
        action = group.addAction(add_action(menu, title, partial(_choose, window, choice)))
        action.setCheckable(True)
        action.setChecked(choice == preferences().value("language", "system"))


def _choose(window: MainWindow, choice: str) -> None:
    preferences().setValue("language", choice)
    # Not from inside the menu, which goes with the window.
    QTimer.singleShot(0, window, partial(_switch_when_free, window))


def _switch_when_free(window: MainWindow) -> None:
    if preferred_language() == language() or not window.isVisible():
        return
    if window.session.jobs or QApplication.activeModalWidget():
        # A file that is being read or written reports back to this window, and so does a question.
        QTimer.singleShot(_WAIT_MILLISECONDS, window, partial(_switch_when_free, window))
        return
    stack = window.session.undo_stack
    before = speak(preferred_language())
    assert before is not None
    for command in map(stack.command, range(stack.count())):
        command.setText(before.retold(command.text()))
    _replace(window)


def _disconnect(sender: QObject) -> None:
    """Deleting the old window would leave the lambdas of its panels connected."""
    # QObject's own signals stay: PySide cleans up through `destroyed`.
    kind, inherited = sender.metaObject(), QObject.staticMetaObject.methodCount()  # type: ignore[attr-defined]
    for method in map(kind.method, range(inherited, kind.methodCount())):
        if method.methodType() == QMetaMethod.MethodType.Signal:
            QObject.disconnect(sender, method, None, QMetaMethod())  # type: ignore[call-overload]


def _replace(old: MainWindow) -> None:
    session = old.session
    view = old.workbench.view() if session.version else None
    at_start = old.pages.currentWidget() is old.start_page
    _disconnect(session)
    _disconnect(session.undo_stack)
    new = MainWindow(session)
    _replacements[:] = [new]
    add_language_menu(new)
    if view is not None:
        for signal in (session.opened, session.edited, session.designed, session.framed):
            signal.emit()
        new.files.arrived.emit(view)
        if old.workbench.lesson.editor:
            new.workbench.lesson.edit()
    if at_start:
        new.pages.setCurrentWidget(new.start_page)
    new.setGeometry(old.normalGeometry())
    new.setWindowState(old.windowState())
    new.show()
    old.hide()
    old.deleteLater()

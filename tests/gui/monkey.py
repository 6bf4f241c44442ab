"""Random use of the real window: `python -m tests.gui.monkey ACTIONS SEED FOLDER`. It writes only in FOLDER.

The seed fixes the choices, but not how far training has come at each, so a fault is told with the actions
that led to it. Each action is one turn of the real event loop.
"""

import faulthandler
import logging
import os
import random
import shutil
import sys
import threading
import time
import traceback
from collections import Counter, deque
from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, QSettings, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox

from nnstudio.gui.app import create_app, create_window
from nnstudio.gui.files import autosave
from nnstudio.gui.language import window_of
from nnstudio.lessons.samples import all_samples
from tests.gui.gestures import CLIPPINGS, CTRL, LEFT, PLAIN, Key, Modifier, click, usable

# Seconds without an answer that count as a hang. A first run compiles kernels meanwhile.
PATIENCE = 180
KEYS = [
    *[(Key.Key_F5, PLAIN)] * 6,
    *[(Key.Key_PageDown, PLAIN), (Key.Key_Z, CTRL)] * 4,
    *[(Key.Key_PageUp, PLAIN), (Key.Key_Z, CTRL | Modifier.ShiftModifier), (Key.Key_2, CTRL)] * 2,
    *[(key, PLAIN) for key in (Key.Key_Space, Key.Key_Right, Key.Key_Left, Key.Key_Tab, Key.Key_Escape)],
    *[(key, CTRL) for key in (Key.Key_Right, Key.Key_Left, Key.Key_R, Key.Key_S)],
    *[(Key(Key.Key_1 + place), CTRL) for place in range(6)],
    *[(Key(Key.Key_1 + place), Modifier.AltModifier) for place in range(3)],
]


class Monkey(logging.Handler):
    def __init__(self, actions, seed, folder):
        super().__init__(logging.ERROR)
        self.actions, self.seeding, self.folder = actions, random.Random(seed), folder
        self.faults, self.counts, self.story = {}, Counter(), deque(maxlen=12)
        self.awaited, self.deadline, self.rewound = None, 0.0, 0.0
        self.session = create_window().session
        self.held = self.window

    @property
    def window(self):
        return window_of(self.session)

    def emit(self, record):
        self.note(record.exc_info[1])

    def note(self, error):
        text = "".join(traceback.format_exception(error))
        if (key := tuple(map(str, traceback.extract_tb(error.__traceback__)[-2:]))) not in self.faults:
            self.faults[key] = text
            print("FAULT after", *self.story, text, sep="\n  ", flush=True)

    def turn(self):
        # First, because a menu may run an event loop of its own before the action returns.
        QTimer.singleShot(0 if self.awaited is None else 10, self.turn)
        if time.monotonic() > self.rewound + 5:
            faulthandler.dump_traceback_later(PATIENCE, exit=True)
            self.rewound = time.monotonic()
        if self.awaited and not self.awaited():
            if time.monotonic() > self.deadline:
                faulthandler.dump_traceback()
                self.note(TimeoutError(f"Still waiting, with the jobs {self.session.jobs}"))
                QApplication.exit()
            return
        self.awaited = None
        if self.counts["actions"] >= self.actions:
            QApplication.exit()
            return
        if not self.counts["actions"] % 500:
            print(self.counts["actions"], f"actions in {time.process_time():.0f} s of CPU", flush=True)
        self.counts.update(actions=1, in_training=self.session.is_playing)
        act = self.choose()
        self.counts[act.__name__] += 1
        self.story.append(act.__name__)
        self.tell(act())

    def tell(self, words):
        self.story[-1] += f" {words or ''}"

    def await_(self, condition):
        self.awaited, self.deadline = condition, time.monotonic() + PATIENCE

    def choose(self):
        window = self.window
        if not window.isVisible():
            return self.start_again
        if QApplication.activePopupWidget():
            return self.answer_popup
        if dialog := QApplication.activeModalWidget():
            return self.name_file if isinstance(dialog, QFileDialog) else self.answer_dialog
        if self.session.version is None:
            return self.open_lesson
        shares = {self.use_widget: 50, self.press_key: 30, self.use_menu: 3, self.switch_model: 1.5}
        shares |= {self.open_lesson: 1, self.drop_file: 0.7, self.settle: 1, self.present: 0.6}
        shares |= {self.resize: 0.3, self.close_window: 0.2}
        if window.pages.currentWidget() is window.start_page:
            shares[self.open_lesson] = 30
        if self.session.design.problem:
            shares[self.undo] = 15
        return self.seeding.choices(list(shares), list(shares.values()))[0]

    def use_widget(self, surface=None):
        if surface is None:
            bench = self.window.workbench
            parts = [bench.tabs] * 4 + [bench.designer] * 2 + [bench.side_tabs, self.window]
            surface = part if (part := self.seeding.choice(parts)).isVisible() else self.window
        if found := usable(surface):
            widget, gesture = self.seeding.choice(found)
            self.tell(f"{type(widget).__name__} {widget.accessibleName()!r}")
            return gesture(self.seeding, widget)
        return None

    def press_key(self, key=None):
        key = key or self.seeding.choice(KEYS)
        self.window.activateWindow()
        QTest.keyClick(QApplication.focusWidget() or self.window, *key)
        return key

    def undo(self):
        self.press_key((Key.Key_Z, CTRL))

    def present(self):
        self.press_key((Key.Key_F11, PLAIN))

    def use_menu(self):
        bar = self.window.menuBar()
        if bar.isVisible():
            QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(self.seeding.choice(bar.actions())).center())

    def switch_model(self):
        if (picker := self.window.workbench.designer.picker).isVisible():
            QTest.mouseClick(picker, LEFT)

    def answer_popup(self):
        popup = QApplication.activePopupWidget()
        if self.seeding.random() < 0.1:
            popup.close()
        elif isinstance(popup, QMenu) and (
            items := [a for a in popup.actions() if a.text() and a.isVisible()]
        ):
            popup.setActiveAction(item := self.seeding.choice(items))
            self.tell(item.text())
            QTest.keyClick(popup, Key.Key_Return)
        elif (view := popup.findChild(QAbstractItemView)) and (count := view.model().rowCount()):
            QTest.keyClick(view, Key.Key_Home)
            for _ in range(self.seeding.randrange(min(count, 30))):
                QTest.keyClick(view, Key.Key_Down)
            self.tell(view.currentIndex().data())
            QTest.keyClick(view, Key.Key_Return)
        else:
            self.use_widget(popup)

    def answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        self.tell(type(dialog).__name__)
        if isinstance(dialog, QMessageBox):
            self.tell((button := self.seeding.choice(dialog.buttons())).text())
            click(self.seeding, button)
        elif self.seeding.random() < 0.2:
            QTest.keyClick(dialog, self.seeding.choice([Key.Key_Escape, Key.Key_Return]))
        else:
            self.tell(self.use_widget(dialog))

    def name_file(self):
        """Nothing else in a file dialog is touched: it could reach files that are not ours."""
        dialog = QApplication.activeModalWidget()
        if self.seeding.random() < 0.15:
            QTest.keyClick(dialog, Key.Key_Escape)
            return "cancel"
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"{self.seeding.choice(['a', 'b', '作业 1'])}.{dialog.defaultSuffix()}"
        else:
            path = self.folder if dialog.fileMode() == QFileDialog.FileMode.Directory else self.some_file()
        line = dialog.findChild(QLineEdit, "fileNameEdit")
        line.setText(str(path))
        QTest.keyClick(line, Key.Key_Return)
        return path.name

    def some_file(self):
        files = sorted(each for each in self.folder.iterdir() if not each.name.startswith("."))
        projects = [each for each in files if each.suffix == ".nns"]
        return self.seeding.choice(projects if projects and self.seeding.random() < 0.6 else files)

    def drop_file(self):
        data, path = QMimeData(), self.some_file()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(300, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window, event)
        return path.name

    def open_lesson(self):
        page = self.window.start_page
        if not page.isVisible():
            self.press_key((Key.Key_H, CTRL | Modifier.ShiftModifier))
        page.search.clear()
        page.topics.setCurrentIndex(0)
        QTest.mouseClick(page.cards[name := self.seeding.choice(list(page.cards))], LEFT)
        self.await_(lambda: self.window.files.opening not in self.session.jobs)
        return name

    def resize(self):
        self.window.resize(*self.seeding.choice([(1024, 768), (1366, 768), (800, 600)]))

    def settle(self):
        """The worker must answer all that it has been asked."""
        self.await_(self.session.training().done)

    def close_window(self):
        self.window.close()

    def start_again(self):
        self.check_leaks()
        self.window.deleteLater()
        self.held = create_window()
        self.session = self.held.session

    def check_leaks(self):
        for thread in set(threading.enumerate()) - {threading.main_thread()}:
            # A job that nobody waits for any more may run to its end.
            thread.join(PATIENCE / 2 if thread.name == "nnstudio-job" else 0)
            # The Boltzmann machine's pool is made once for the process, and has a fixed size.
            if thread.is_alive() and not thread.name.startswith("nnstudio-chains"):
                self.note(AssertionError(f"The thread {thread.name} outlived the window."))
        if os.name == "posix":
            try:
                os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return
            self.note(AssertionError("A child process outlived the window."))


def main(actions, seed, home):
    folder = home / "files"
    folder.mkdir(parents=True)
    os.chdir(folder)
    os.environ["NNSTUDIO_DATA_FOLDER"] = str(home / "data")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home / "preferences"))
    for table in all_samples()["midges"].folder.glob("*.csv"):
        shutil.copy(table, folder)
    (folder / "series.csv").write_text("day,level\n" + "".join(f"{n},{n % 7 + n / 9}\n" for n in range(60)))
    # Enough rows for a committee.
    steps = "".join(
        f"{n * 7 % 31},{n * 11 % 37},{n * 7 % 31 // 8 % 2 + n * 11 % 37 // 9 % 2 / 3}\n" for n in range(90)
    )
    (folder / "steps.csv").write_text("a,b,y\n" + steps)
    (folder / "broken.nns").write_text("no project")
    faulthandler.enable()
    autosave.LEAST_SECONDS = 0.5
    app = create_app()
    app.setQuitOnLastWindowClosed(False)
    app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QGuiApplication.clipboard().setText(CLIPPINGS[1])
    monkey = Monkey(actions, seed, folder)
    logging.getLogger("nnstudio").addHandler(monkey)
    sys.excepthook = lambda kind, error, trace: (monkey.note(error), traceback.clear_frames(trace))
    sys.unraisablehook = threading.excepthook = lambda details: monkey.note(details.exc_value)
    QTimer.singleShot(0, monkey.turn)
    try:
        app.exec()
        monkey.window.close_without_asking()
        monkey.check_leaks()
    finally:
        QGuiApplication.clipboard().clear()
    print(f"seed {seed}: {len(monkey.faults)} faults in", dict(monkey.counts.most_common()))
    return bool(monkey.faults)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]).resolve()))

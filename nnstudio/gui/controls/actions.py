"""Every command of the window, with its shortcut, in the menu bar. Buttons reuse these actions."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTabBar,
    QWidget,
)

from nnstudio.engine.training.model import StepUnit
from nnstudio.export import FORMATS, Format
from nnstudio.gui.files.exporting import ask_for_report, ask_to_export
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import give_up_focus, tooltip
from nnstudio.gui.widgets.look import icon, theme_of
from nnstudio.support.messages import tr, translated

Keys = QKeySequence.StandardKey


def add_action(
    menu: QMenu, text: str, run: Callable[[], object], *keys: str | Keys, short: str = "", picture: str = ""
) -> QAction:
    def trigger() -> None:
        # A value typed but not yet entered is meant to count.
        focused = QApplication.focusWidget()
        if isinstance(focused, QLineEdit) or (isinstance(focused, QComboBox) and focused.isEditable()):
            give_up_focus()
        run()

    action = menu.addAction(text)
    action.setShortcuts([each for key in keys for each in _sequences(key)])
    action.triggered.connect(trigger)
    if short:
        action.setIconText(short)
    if picture:
        action.setIcon(icon(picture))
    if keys:
        action.setToolTip(
            f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    return action


def _sequences(key: str | Keys) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)


class Actions(QObject):
    unit_named = Signal(str)

    def __init__(
        self, window: QMainWindow, session: Session, files: ProjectFiles, go_home: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._state: object = None
        bar = window.menuBar()

        menu = bar.addMenu(tr("&File"))
        self.home = add_action(menu, tr("Start page"), go_home, "Ctrl+Shift+H", picture="home")
        self.open = add_action(menu, tr("Open…"), files.choose_file, Keys.Open, short=tr("Open"))
        self.paste = add_action(menu, tr("Open the clipboard"), files.paste, "Ctrl+Shift+V")
        add_action(menu, tr("Open a folder of images…"), files.choose_folder)
        add_action(menu, tr("Open an image with its mask…"), lambda: files.choose_mask())
        add_action(menu, tr("Make a data set…"), files.generate, Keys.New)
        add_action(menu, tr("Make patterns…"), files.make_patterns)
        add_action(menu, tr("Import a network…"), files.import_network)
        self.save = add_action(menu, tr("Save"), files.save, Keys.Save)
        self.save_as = add_action(menu, tr("Save as…"), files.save_as, "Ctrl+Shift+S")
        self.export_menu = menu.addMenu(tr("Export"))
        self.preview_menu = QMenu(tr("Preview"), self.export_menu)
        self._exports: dict[QAction, Format] = {}
        for each in (self.export_menu, self.preview_menu):
            each.setToolTipsVisible(True)
            for form in FORMATS:
                export = partial(
                    ask_to_export, window, session, files, form, previews=each is self.preview_menu
                )
                self._exports[add_action(each, translated(form.title) + "…", export)] = form
        self.export_menu.addSeparator()
        self.export_menu.addMenu(self.preview_menu)
        self.export_menu.aboutToShow.connect(self._offer_exports)
        self.report = add_action(
            menu, tr("Report…"), partial(ask_for_report, window, session, files), "Ctrl+P", short=tr("Report")
        )
        menu.addSeparator()
        add_action(menu, tr("Quit"), window.close, "Ctrl+Q")

        menu = bar.addMenu(tr("&Edit"))
        self.undo = add_action(menu, tr("Undo"), session.undo_stack.undo, Keys.Undo, picture="undo")
        self.redo = add_action(menu, tr("Redo"), session.undo_stack.redo, Keys.Redo, picture="redo")

        menu = bar.addMenu(tr("&Train"))
        self.train = add_action(menu, tr("Train"), session.toggle_training, "Space", "F5")
        self.step = add_action(menu, tr("Step"), partial(session.move, 1), "Right", "PgDown", picture="step")
        self.back = add_action(menu, tr("Back"), partial(session.move, -1), "Left", "PgUp", picture="back")
        self.next_epoch = add_action(menu, tr("Next epoch"), partial(session.move, 1, "epoch"), "Ctrl+Right")
        self.last_epoch = add_action(
            menu, tr("Previous epoch"), partial(session.move, -1, "epoch"), "Ctrl+Left"
        )
        self.unit_menu = menu.addMenu(tr("Step by"))
        self.units: dict[StepUnit, QAction] = {}
        group = QActionGroup(self)
        for place, unit in enumerate(get_args(StepUnit), 1):
            choose = partial(session.set_step_unit, unit)
            self.units[unit] = group.addAction(add_action(self.unit_menu, "", choose))
            self.units[unit].setShortcut(f"Alt+{place}")
            self.units[unit].setCheckable(True)
        self.reset = add_action(menu, tr("Reset"), session.reset, "Ctrl+R")
        self.clear_curves = add_action(menu, tr("Clear the earlier curves"), session.clear_earlier_curves)
        self.train.setIconVisibleInMenu(False)
        self._plain_keys = {action: action.shortcuts() for action in (self.train, self.step, self.back)}

        for signal in (session.framed, session.edited, session.undo_stack.indexChanged):
            signal.connect(self.refresh)
        for signal in (session.designed, session.status_changed):
            signal.connect(self._offer_units)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._share_keys)
        self.refresh()
        self._offer_units()

    def _offer_units(self) -> None:
        offered, chosen = self._session.design.step_units, self._session.step_unit
        self.unit_menu.setEnabled(bool(offered))
        for unit, action in self.units.items():
            action.setVisible(unit in offered)
            action.setText(str(offered.get(unit, "")))
        self.units[chosen if chosen in offered else "step"].setChecked(True)
        self.unit_named.emit(self.unit_name)

    @property
    def unit_name(self) -> str:
        return next(action.text() for action in self.units.values() if action.isChecked()) or tr("Epoch")

    def _offer_exports(self) -> None:
        network = self._session.network
        for action, form in self._exports.items():
            reason = form.refusal(network) if network else None
            action.setEnabled(reason is None)
            action.setToolTip(tooltip(reason) if reason else "")

    def _share_keys(self, old: QWidget | None, new: QWidget | None) -> None:
        """Space and the arrows drive training, unless the focused widget has its own use for them."""
        yields = isinstance(new, QAbstractItemView | QAbstractButton | QAbstractSlider | QComboBox | QTabBar)
        for action, keys in self._plain_keys.items():
            kept = [] if isinstance(new, QAbstractItemView) and action is not self.train else keys[1:]
            action.setShortcuts(kept if yields else keys)

    def refresh(self) -> None:
        session, frame, stack = self._session, self._session.frame, self._session.undo_stack
        snapshot, theme = frame.snapshot if frame else None, theme_of(self._window)
        is_open, step = session.version is not None, snapshot.step if snapshot else 0
        at_end = bool(frame and snapshot and snapshot.stop and step >= frame.furthest and not frame.is_midway)
        trains = is_open and session.design.trains and not session.design.problem
        has_past = step > 0 or bool(frame and frame.phase is not None)
        enabled = {
            self.save: is_open,
            self.save_as: is_open,
            self.export_menu.menuAction(): is_open,
            self.report: is_open,
            self.undo: stack.canUndo(),
            self.redo: stack.canRedo(),
            self.train: trains,
            self.step: trains and not at_end,
            self.next_epoch: trains and snapshot is not None and not at_end,
            self.back: has_past,
            self.last_epoch: has_past,
            self.reset: bool(frame and frame.has_begun),
            self.clear_curves: bool(frame and frame.has_earlier_curves),
        }
        state = (*enabled.values(), session.is_playing, stack.undoText(), stack.redoText(), theme)
        if state == self._state:
            return
        self._state = state
        for action, is_enabled in enabled.items():
            action.setEnabled(is_enabled)
        self.train.setText(tr("Pause") if session.is_playing else tr("Train"))
        self.train.setIcon(icon("pause" if session.is_playing else "play", theme.on_accent))
        self.undo.setText(tr("Undo: {change}", change=stack.undoText()) if stack.canUndo() else tr("Undo"))
        self.redo.setText(tr("Redo: {change}", change=stack.redoText()) if stack.canRedo() else tr("Redo"))

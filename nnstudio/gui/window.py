"""The main window: the start page, the workbench or a presentation, under one menu bar."""

from functools import cached_property, partial
from importlib.metadata import version as installed_version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget

from nnstudio.engine.training.model import View
from nnstudio.gui.common.dialogs import ask_to_save, preferences
from nnstudio.gui.common.notices import Banner
from nnstudio.gui.controls.actions import Actions, add_action
from nnstudio.gui.controls.status import StatusBar
from nnstudio.gui.files.autosave import Autosave
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.frame import Frame
from nnstudio.gui.session.session import Session
from nnstudio.gui.start.page import StartPage
from nnstudio.gui.widgets import boxed, column
from nnstudio.gui.widgets.look import apply_theme, icon, theme_named
from nnstudio.gui.workbench import Workbench
from nnstudio.support.messages import Message, tr

if TYPE_CHECKING:
    from nnstudio.gui.help.browser import HelpBrowser
    from nnstudio.gui.presentation import Presentation


class MainWindow(QMainWindow):
    def __init__(self, session: Session | None = None) -> None:
        super().__init__()
        self._may_close = False
        self._before_presenting = self.windowState(), self.geometry()
        self.session = session or Session(self)
        self.session.setParent(self)
        self._apply_theme()
        self.files = ProjectFiles(self, self.session, lambda: self.workbench.view())
        self.commands = Actions(self, self.session, self.files, self._show_start)
        self.start_page = StartPage(self.session, self.files, self._show_workbench)
        self.workbench = Workbench(self.session, self.files, self.commands)
        self._autosave = self.session.findChild(Autosave) or Autosave(self.session)
        self._autosave.follow(self.workbench.view)
        self.banner = Banner(self.session)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.start_page)
        self.pages.addWidget(self.workbench)
        self._column = column(self.banner, self.pages, spacing=0)
        self.setCentralWidget(boxed(self._column))
        self.setStatusBar(StatusBar(self.session, self.files))
        self._add_menus()
        self.setWindowIcon(icon("studio"))
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 768)))

        self.files.arrived.connect(self._arrive)
        self.files.recovered.connect(self._autosave.take_over)
        self.workbench.train.recording_asked.connect(self._ask_to_record)
        for signal in (
            self.session.status_changed,
            self.session.opened,
            self.session.undo_stack.cleanChanged,
        ):
            signal.connect(self._retitle)
        for action in (self.commands.train, self.commands.step):
            action.triggered.connect(self._show_workbench)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._change_theme)
        self._retitle()
        self.start_page.setFocus()

    def _add_menus(self) -> None:
        menu, tabs = self.menuBar().addMenu(tr("&View")), self.workbench.tabs
        for place in range(tabs.count()):
            add_action(menu, tabs.tabText(place), partial(tabs.setCurrentIndex, place), f"Ctrl+{place + 1}")
        menu.addSeparator()
        self.present = add_action(
            menu, tr("Present"), self._toggle_presenting, "F11", "Shift+F5", picture="present"
        )
        self.workbench.transport.add_button(self.present)
        menu.addSeparator()
        group = QActionGroup(self)
        themes = {
            "system": tr("Follow the system's theme"),
            "light": tr("Light theme"),
            "dark": tr("Dark theme"),
        }
        for name, title in themes.items():
            action = group.addAction(add_action(menu, title, partial(self.choose_theme, name)))
            action.setCheckable(True)
            action.setChecked(name == preferences().value("theme", "system"))
        menu = self.menuBar().addMenu(tr("&Help"))
        add_action(menu, tr("Help on this page"), self._help_here, "F1")
        add_action(menu, tr("Guide"), lambda: self._show_help("guide.md"))
        add_action(menu, tr("About nnstudio"), self._about)

    @cached_property
    def help(self) -> "HelpBrowser":
        from nnstudio.gui.help.browser import HelpBrowser

        return HelpBrowser(self)

    def _help_here(self) -> None:
        from nnstudio.gui.help.pages import GUIDE, page_for

        if self.pages.currentWidget() is self.start_page:
            self._show_help(GUIDE)
        else:
            tab, model = self.workbench.tab_key, self.session.experiment.model.name
            self._show_help(page_for(self.help.pages, tab, model))

    def _show_help(self, page: str) -> None:
        self.help.search.clear()
        self.help.show()
        self.help.open_page(page)
        self.help.activateWindow()
        self.help.search.setFocus()

    @cached_property
    def presentation(self) -> "Presentation":
        from nnstudio.gui.presentation import Presentation

        page = Presentation(self.session, self.commands, self.workbench)
        page.left.connect(self._leave_presenting)
        # A hidden menu bar's shortcuts would be dead.
        page.addActions(self.menuBar().actions())
        self.pages.addWidget(page)
        return page

    @property
    def is_presenting(self) -> bool:
        return self.pages.currentWidget() not in (self.start_page, self.workbench)

    def _toggle_presenting(self) -> None:
        if self.is_presenting:
            self._leave_presenting()
            return
        self._before_presenting = self.windowState(), self.geometry()
        self.pages.setCurrentWidget(self.presentation)
        self.presentation.begin()
        self._show_bars(False)
        self.showFullScreen()
        self.presentation.setFocus()

    def _leave_presenting(self) -> None:
        if self.is_presenting:
            self.presentation.end()
            self._show_bars(True)
            state, place = self._before_presenting
            self.setWindowState(state)
            if not (self.isMaximized() or self.isFullScreen()):
                self.setGeometry(place)
            self.pages.setCurrentWidget(self.workbench)
            self.workbench.setFocus()

    def _show_bars(self, are_shown: bool) -> None:
        self.menuBar().setVisible(are_shown)
        self.statusBar().setVisible(are_shown)

    def _ask_to_record(self, view: View | None, name: str) -> None:
        ask_to_save(self, tr("Record as GIF"), name, partial(self._record, view, self.session.frame))

    def _record(self, view: View | None, shown: Frame | None, path: Path) -> None:
        from nnstudio.gui.files.recording import Recording

        if not (view and shown and shown.snapshot) or shown.version is not self.session.version:
            self.session.complained.emit(Message("The network changed meanwhile. Record it again."))
            return
        recording = Recording(self.session, view, type(shown.snapshot.model), path)
        recording.written.connect(self.files.written)
        self._column.addWidget(recording)
        recording.show()

    def choose_theme(self, name: str) -> None:
        preferences().setValue("theme", name)
        self._change_theme()

    def _apply_theme(self) -> None:
        apply_theme(self, theme_named(str(preferences().value("theme", "system"))))

    def _change_theme(self) -> None:
        self._apply_theme()
        self.session.restyled.emit()
        self.commands.refresh()

    def _about(self) -> None:
        text = tr("A simulator of the classical neural networks. It never uses the network.")
        QMessageBox.about(self, "nnstudio", f"nnstudio {installed_version('nnstudio')}\n\n{text}")

    def _arrive(self, view: dict[str, Any]) -> None:
        self.workbench.show_view(view)
        self._show_workbench()

    def _show_start(self) -> None:
        self._leave_presenting()
        self.pages.setCurrentWidget(self.start_page)
        self.start_page.setFocus()

    def _show_workbench(self) -> None:
        if self.pages.currentWidget() is self.start_page:
            self.pages.setCurrentWidget(self.workbench)
            self.workbench.setFocus()

    def _retitle(self) -> None:
        session = self.session
        name = session.path.name if session.path else session.experiment.table.name if session.version else ""
        self.setWindowTitle(f"{name}[*] – nnstudio" if name else "nnstudio[*]")
        self.present.setEnabled(session.version is not None)
        self.setWindowModified(session.has_unsaved_work)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open_file(
            next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        )

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.has_unsaved_work and not self._may_close:
            event.ignore()
            self.files.after_saving_or_discarding(self.close_without_asking)
            return
        # The worker may be in the middle of a long epoch, and the user need not watch it end.
        self.hide()
        self.session.close()
        self.files.finish_writing()
        self._autosave.close()

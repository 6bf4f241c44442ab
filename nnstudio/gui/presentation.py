"""Presentation mode. It borrows the workbench's tabs and explanations, and shows them large."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QSizePolicy, QSplitter, QWidget

from nnstudio.gui.common.notices import Notices
from nnstudio.gui.controls.actions import Actions
from nnstudio.gui.controls.clicker import Clicker, Key
from nnstudio.gui.controls.status import progress_words
from nnstudio.gui.controls.transport import SpeedSlider, unit_chooser
from nnstudio.gui.designer.dials import Dials
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, boxed, button, column, label, named, of_kind, row, with_menu
from nnstudio.gui.widgets.look import enlarge
from nnstudio.gui.workbench import Workbench
from nnstudio.support.messages import tr, translated


def borrow(widget: QWidget, box: QBoxLayout) -> Callable[[], None]:
    """Move a widget to the start of a box, and return what puts it back."""
    home = widget.parentWidget()
    assert home
    if isinstance(home, QSplitter):
        # A stand-in keeps its place, and the widths that the user gave the parts.
        sizes, place, stand_in = home.sizes(), home.indexOf(widget), QWidget()
        home.replaceWidget(place, stand_in)

        def give_back() -> None:
            home.replaceWidget(place, widget)
            home.setSizes(sizes)
            stand_in.deleteLater()
    else:
        layout = home.layout()
        assert isinstance(layout, QBoxLayout)
        give_back = partial(layout.insertWidget, layout.indexOf(widget), widget)
    box.insertWidget(0, widget, 1)
    widget.show()
    return give_back


class BlankScreen(QFrame):
    """A black screen, so that the class looks at the teacher."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Presentation(QWidget):
    left = Signal()

    def __init__(self, session: Session, actions: Actions, bench: Workbench) -> None:
        super().__init__()
        self._session, self._actions, self._bench = session, actions, bench
        self._undo_steps: list[Callable[[], object]] = []
        self._type_sizes = (0, 0)
        self.title, self.progress = ShortLabel(kind="headline"), ShortLabel(kind="muted")
        self.reset, self.back = button(actions.reset), button(actions.back)
        self.step = button(tr("Step"), actions.step.trigger, "primary")
        self.run = button(tr("Run"), actions.train.trigger)
        self.views = with_menu(button(tr("Views"), kind="menu"), menu := QMenu(self))
        menu.aboutToShow.connect(self._offer_views)
        self.leave = button(tr("Leave"), self.left.emit, tip=tr("Leave (Esc)"))
        self._bar = row(
            self.title, self.reset, self.back, self.step, self.run, self.views, self.leave, spacing=8
        )
        self._bar.insertSpacing(5, 12)
        self._bar.setStretch(0, 1)
        self._bar.setContentsMargins(16, 9, 14, 9)

        self.dials, self._problems = Dials(session), Notices(session)
        self._main, self._notes = (
            column(self._foot(actions)),
            column(self._problems, self.dials, spacing=10, margin=12),
        )
        self.side = boxed(self._notes, "card")
        self._body = row(main := boxed(self._main), self.side, spacing=10, margin=12)
        for part in (main, self.side):
            # The screen decides their widths, whatever they hold.
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(boxed(self._bar, "bar"), self._body, spacing=0, grow=1))
        self.blank_screen = named(of_kind(BlankScreen(self), "curtain"), tr("Blank screen"))
        self.blank_screen.setCursor(Qt.CursorShape.BlankCursor)
        self.blank_screen.hide()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        commands: dict[int, Callable[[], object]] = {}
        for keys, command in (
            ((Key.Key_PageDown, Key.Key_Right, Key.Key_Down), actions.step.trigger),
            ((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), actions.back.trigger),
            ((Key.Key_F5, Key.Key_Space), actions.train.trigger),
            ((Key.Key_B, Key.Key_Period), self._blank),
            ((Key.Key_Escape,), self.left.emit),
        ):
            commands |= dict.fromkeys(keys, partial(self._obey, command))
        Clicker(self, commands)
        for signal in (
            session.framed,
            session.status_changed,
            session.lesson_changed,
            actions.step.changed,
            actions.train.changed,
        ):
            signal.connect(self._refresh)
        for action in (actions.step, actions.back, actions.train):
            action.triggered.connect(self._watch_training)
        for tab in bench.pages.values():
            tab.setProperty("tables", tab is not bench.train)
        bench.tabs.currentChanged.connect(self._arrange)
        bench.train.enlarged.connect(self._arrange)
        session.lesson_changed.connect(self._arrange)
        bench.lesson.editing_changed.connect(self._leave_to_edit)

    def _foot(self, actions: Actions) -> QFrame:
        self.speed = SpeedSlider(self._session)
        line = row(self.progress, unit_chooser(actions), label(tr("Speed"), "muted"), self.speed, spacing=10)
        line.setStretch(0, 6)
        line.setStretch(3, 1)
        return boxed(line, "foot")

    @property
    def is_on(self) -> bool:
        return bool(self._undo_steps)

    def begin(self) -> None:
        bench, tabs = self._bench, self._bench.tabs
        bench.lesson.stop_editing()
        bench.train.begin_presenting()
        self._undo_steps = [
            bench.train.end_presenting,
            partial(bench.side_tabs.setTabVisible, 0, True),
            partial(tabs.setCurrentIndex, tabs.currentIndex()),
            partial(bench.side_tabs.setCurrentIndex, bench.side_tabs.currentIndex()),
            partial(tabs.setCornerWidget, tabs.cornerWidget()),
            tabs.tabBar().show,
            borrow(tabs, self._main),
            borrow(bench.side_tabs, self._notes),
        ]
        tabs.setCornerWidget(None)  # type: ignore[arg-type]
        bench.train.chooser.setParent(bench)
        if tabs.currentWidget() is bench.data:
            tabs.setCurrentWidget(bench.train)
        self._arrange()
        self._refresh()

    def end(self) -> None:
        self.blank_screen.hide()
        steps, self._undo_steps = self._undo_steps, []
        of_kind(self._bench.tabs, "")
        for step in steps:
            step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.blank_screen.setGeometry(self.rect())
        self.dials.setMaximumHeight(self.height() // 3)
        # Tables need their width, so they grow less than the rest.
        sizes = round(max(min(self.height() / 38, self.width() / 58), 14)), round(max(self.width() / 80, 14))
        if sizes != self._type_sizes:
            self._type_sizes = sizes
            enlarge(self, *sizes)
            for each in (self.reset, self.back, self.step, self.run):
                each.setIconSize(QSize(sizes[0], sizes[0]))
            self.run.setMinimumWidth(self.run.fontMetrics().horizontalAdvance(tr("Pause")) + 2 * sizes[0])

    def _arrange(self) -> None:
        """Away from training the tabs show, as the way back. An enlarged view takes the screen."""
        if not self.is_on:
            return
        tabs, train = self._bench.tabs, self._bench.train
        on_train = tabs.currentWidget() is train
        tabs.tabBar().setVisible(not on_train)
        self._bench.side_tabs.setTabVisible(0, self._session.lesson is not None)
        of_kind(tabs, "bare" if on_train else "")
        self.side.setVisible(not train.has_enlarged_view if on_train else self._session.lesson is not None)
        self._body.setStretch(0, 62 if on_train else 70)
        self._body.setStretch(1, 38 if on_train else 30)

    def _refresh(self) -> None:
        if not self.is_on:
            return
        session, actions = self._session, self._actions
        lesson, model = session.lesson, session.experiment.model
        self.title.setText(lesson.shown(lesson.title) if lesson else translated(model.title))
        self.progress.setText(" · ".join(progress_words(session.frame)))
        self._problems.show_messages([(session.design.problem, "problem")] if session.design.problem else [])
        self.step.setEnabled(actions.step.isEnabled())
        self.run.setEnabled(actions.train.isEnabled())
        self.run.setText(tr("Pause") if session.is_playing else tr("Run"))
        named(self.run, self.run.text())

    def _offer_views(self) -> None:
        menu, tabs = self.views.menu(), self._bench.tabs
        self._bench.train.offer_views(menu)
        for action in menu.actions():
            action.triggered.connect(self._watch_training)
        menu.addSeparator()
        for place in range(tabs.count()):
            if place != tabs.currentIndex():
                menu.addAction(tabs.tabText(place), partial(tabs.setCurrentIndex, place))

    def _watch_training(self) -> None:
        if self.is_on:
            self._bench.tabs.setCurrentWidget(self._bench.train)

    def _leave_to_edit(self) -> None:
        if self._bench.lesson.editor:
            self.left.emit()

    def _blank(self) -> None:
        self.blank_screen.raise_()
        self.blank_screen.show()

    def _obey(self, command: Callable[[], object]) -> None:
        """On a blank screen, any of the keys only brings the picture back."""
        if self.blank_screen.isVisible():
            self.blank_screen.hide()
        else:
            command()

"""The bar across the top: files, undo, the training controls, the speed and the timeline."""

import math

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from nnstudio.gui.controls.actions import Actions
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import button, label, named, of_kind, row, tooltip, with_menu
from nnstudio.gui.widgets.fields import Slider
from nnstudio.support.messages import tr

# The slider is logarithmic: this many notches to a tenfold speed, and the last notch is full speed.
_NOTCHES_A_DECADE, _LAST_NOTCH = 10, 41
_MAX_POSITIONS = 2**30


class SpeedSlider(Slider):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Speed"))
        self._session = session
        self.valueChanged.connect(self._set_speed)
        session.status_changed.connect(self._show_speed)
        self._show_speed()

    def _set_speed(self, notch: int) -> None:
        self._session.set_speed(math.inf if notch == _LAST_NOTCH else 10 ** (notch / _NOTCHES_A_DECADE))

    def _show_speed(self) -> None:
        if (speed := self._session.speed) == math.inf:
            notch, words = _LAST_NOTCH, tr("Full speed")
        else:
            notch, words = (
                round(math.log10(speed) * _NOTCHES_A_DECADE),
                tr("{count} {count:step|steps} a second", count=round(speed)),
            )
        self.show_position(notch, _LAST_NOTCH)
        self.setToolTip(tooltip(words))


def unit_chooser(actions: Actions) -> QToolButton:
    """A button that names the amount by which Step and Back move, and offers the others."""
    chooser = named(button("", kind="menu"), tr("Step by"), tr("How far Step and Back move."))
    with_menu(chooser, actions.unit_menu)
    actions.unit_named.connect(chooser.setText)
    actions.unit_menu.menuAction().enabledChanged.connect(chooser.setEnabled)
    chooser.setText(actions.unit_name)
    chooser.setEnabled(actions.unit_menu.isEnabled())
    return chooser


class Transport(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session = session
        self._steps_a_position = 1
        self.reset, self.back, self.step = (
            button(each) for each in (actions.reset, actions.back, actions.step)
        )
        self.unit = unit_chooser(actions)
        self.train = button(actions.train, kind="primary")
        self.train.setMinimumWidth(
            max(map(self.fontMetrics().horizontalAdvance, (tr("Train"), tr("Pause")))) + 60
        )
        self.save, self.open = button(actions.save), button(actions.open)
        self.undo, self.redo = button(actions.undo, kind="icon"), button(actions.redo, kind="icon")
        self.export = with_menu(button(tr("Export"), kind="menu"), actions.export_menu)

        self.speed = SpeedSlider(session)
        self.speed.setMinimumWidth(40)
        self.speed.setMaximumWidth(84)
        self.timeline = Slider(tr("Timeline"), tr("Drag to any earlier moment of the run."))
        self.timeline.setMinimumWidth(60)
        self.timeline.valueChanged.connect(lambda position: session.seek(position * self._steps_a_position))
        self.moment = label(kind="muted")
        self.moment.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.moment.setFixedWidth(
            self.fontMetrics().horizontalAdvance(tr("Epoch {now} of {last}", now=1000, last=1000))
        )

        speed_name, report = label(tr("Speed"), "muted"), button(actions.report)
        # What a narrow bar does without, in this order. The menus and the status bar repeat them.
        self._spare: tuple[QWidget, ...] = (
            self.moment,
            self.open,
            self.redo,
            speed_name,
            self.save,
            report,
            self.export,
        )

        bar = self._bar = row(
            button(actions.home, kind="icon"), self.open, self.save, self.undo, self.redo, spacing=3
        )
        bar.addStretch(1)
        for part in (self.reset, self.back, self.step, self.unit, self.train):
            bar.addWidget(part)
        bar.addSpacing(4)
        bar.addWidget(speed_name)
        bar.addWidget(self.speed)
        # Two sliders end to end would look like one.
        bar.addSpacing(14)
        bar.addWidget(self.moment)
        bar.addWidget(self.timeline, 6)
        bar.addStretch(1)
        bar.addWidget(self.export)
        bar.addWidget(report)
        bar.setContentsMargins(8, 4, 8, 7)
        self.setLayout(bar)
        of_kind(self, "bar")
        session.framed.connect(self._show_moment)

    def add_button(self, action: QAction) -> QToolButton:
        """A button at the right end, which stays however narrow the bar is."""
        added = button(action)
        self._bar.addWidget(added)
        return added

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        return size - QSize(sum(self._room(each) for each in self._spare if not each.isHidden()), 0)

    def event(self, event: QEvent) -> bool:
        # A button's words may change, as well as the bar's width.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _room(self, widget: QWidget) -> int:
        return (widget.minimumWidth() or widget.sizeHint().width()) + self._bar.spacing()

    def _fit(self) -> None:
        left = self.width() - self.minimumSizeHint().width()
        for widget in reversed(self._spare):
            left -= self._room(widget)
            widget.setVisible(left >= 0)

    def _show_moment(self) -> None:
        frame, snapshot = self._session.frame, self._session.snapshot
        step, last = (snapshot.step, frame.furthest) if frame and snapshot else (0, 0)
        if frame and frame.phase is not None:
            self.moment.setText(tr("Phase {now} of {last}", now=frame.phase + 1, last=len(frame.trace)))
        elif snapshot and snapshot.model.learns_in_rounds:
            self.moment.setText(tr("Round {now} of {last}", now=step, last=last))
        elif snapshot and snapshot.is_searching:
            self.moment.setText(tr("Generation {now}", now=step))
        elif snapshot and frame and frame.counts_epochs:
            final = max(int(snapshot.curves["epoch"][-1]), snapshot.epoch)
            text = tr("Epoch {now} of {last}", now=snapshot.epoch, last=final)
            self.moment.setText(text if final < 10_000 else tr("Epoch {now}", now=snapshot.epoch))
        else:
            self.moment.setText(tr("Step {now} of {last}", now=step, last=last))
        self.timeline.setEnabled(last > 0)
        if not self.timeline.isSliderDown():
            self._steps_a_position = last // _MAX_POSITIONS + 1
            self.timeline.show_position(step // self._steps_a_position, last // self._steps_a_position)
            self.timeline.setPageStep(max(1, self.timeline.maximum() // 10))

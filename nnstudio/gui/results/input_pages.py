"""The pages of the Results tab that question the network: which inputs matter, and what if one changed."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from nnstudio.analysis.sensitivity import Input, Sensitivity
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, ShortLabel, button, card, clear, column, label, named, row, scrolled
from nnstudio.render.plots.date_ticks import moment_text
from nnstudio.support.messages import tr

_NOTCHES, _MAX_SLIDERS = 200, 30


def _prepared(sensitivity: Sensitivity) -> None:
    _ = sensitivity.calibration  # The response curves need it, and are drawn on the window's thread.
    _ = sensitivity.importance


class ImportanceJob:
    """Works out the inputs' importance off the window's thread, once a page that needs it is seen."""

    def __init__(self, session: Session, done: Callable[[], None]) -> None:
        self._session, self._done = session, done
        self._sensitivity: Sensitivity | None = None
        self._job: Job | None = None

    def follow(self, sensitivity: Sensitivity | None) -> None:
        self._session.abandon(self._job)
        self._sensitivity, self._job = sensitivity, None

    def ask(self) -> None:
        if self._sensitivity and not self._job:
            work = partial(_prepared, self._sensitivity)
            self._job = self._session.run_job(tr("Shuffling each input…"), work, lambda _: self._done())


class WhatIfPage(QWidget):
    """A slider for each input, and the response curve of the one last touched."""

    def __init__(self, session: Session, importance_job: ImportanceJob) -> None:
        super().__init__()
        self._importance_job = importance_job
        self._sensitivity: Sensitivity | None = None
        self.values, self._varied = np.zeros(0), 0
        self.sliders: dict[int, QSlider] = {}
        self._readings: dict[int, QLabel] = {}
        self.prediction, self.curve = (
            label(kind="strong", wrap=True),
            FigureCard(session, tr("Response curve")),
        )
        reset = button(
            tr("Reset"),
            self._fill,
            "link",
            tip=tr("Put each input back at its median, or its most frequent label."),
        )
        header, self._box = row(self.prediction, reset), column(spacing=1)
        header.setStretch(0, 1)
        self._box.setContentsMargins(0, 0, 6, 0)
        controls = card(header, scrolled(column(self._box, STRETCH)))
        controls.setFixedWidth(self.fontMetrics().height() * 14)
        self.setLayout(row(controls, self.curve, spacing=10))

    def show_sensitivity(self, sensitivity: Sensitivity | None) -> None:
        """None while its inputs are being ranked."""
        self._sensitivity = sensitivity if sensitivity and sensitivity.has_curves else None
        self.curve.setVisible(self._sensitivity is not None)
        self._varied = self._sensitivity.ranking[0] if self._sensitivity else 0
        self._fill()
        if self.isVisible():
            self._importance_job.ask()

    def _fill(self) -> None:
        clear(self._box)
        self.sliders, self._readings, sensitivity = {}, {}, self._sensitivity
        if sensitivity is None:
            self.prediction.setText(tr("Shuffling each input…"))
            return
        self.values = sensitivity.usual
        for place in sensitivity.ranking[:_MAX_SLIDERS]:
            each = sensitivity.inputs[place]
            slider = self.sliders[place] = named(QSlider(Qt.Orientation.Horizontal), each.name, each.name)
            slider.setRange(0, _notches(each))
            slider.setValue(round(_notches(each) * (each.usual - each.low) / (each.high - each.low or 1)))
            slider.valueChanged.connect(partial(self._move, place))
            slider.sliderPressed.connect(partial(self._show, place))
            slider.installEventFilter(self)
            self._readings[place] = label(_reading(each, each.usual), "muted")
            caption = row(ShortLabel(each.name), self._readings[place], grow=0)
            self._box.addLayout(column(caption, slider, spacing=0))
        if len(sensitivity.inputs) > _MAX_SLIDERS:
            self._box.addWidget(
                label(tr("Inputs that matter less stay at their usual values."), "muted", wrap=True)
            )
        self._show(self._varied)

    def _move(self, place: int, notch: int) -> None:
        assert self._sensitivity
        each = self._sensitivity.inputs[place]
        self.values[place] = notch if each.labels else each.low + (each.high - each.low) * notch / _NOTCHES
        self._readings[place].setText(_reading(each, self.values[place]))
        self._show(place)

    def _show(self, place: int) -> None:
        assert self._sensitivity
        self._varied = place
        self.prediction.setText(str(self._sensitivity.answer(self.values)))
        self.curve.title.setText(tr("Response to {name}", name=self._sensitivity.inputs[place].name))
        self.curve.view.show_figure(self._sensitivity.response(place, self.values))

    def showEvent(self, event: QShowEvent) -> None:
        self._importance_job.ask()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the list, and moves no slider that passes under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


def _notches(each: Input) -> int:
    return len(each.labels) - 1 if each.labels else _NOTCHES


def _reading(each: Input, value: float) -> str:
    if each.is_date:
        return moment_text(value)[:10]
    return each.labels[int(value)][:20] if each.labels else f"{value:.5g}"

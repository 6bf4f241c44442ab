"""The Predict tab's page for a series: the steps past its end, as a plot and as a table."""

import threading
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QSpinBox, QStackedLayout, QTabBar, QWidget

from nnstudio.analysis.forecast.forecaster import USUAL_LEVEL, Forecast, Forecaster, can_forecast, usual_steps
from nnstudio.analysis.forecast.plot import forecast_plot
from nnstudio.analysis.network import Trained
from nnstudio.analysis.series.choices import USUAL_HORIZON
from nnstudio.data.saving import save_predictions
from nnstudio.engine.figures import Blank
from nnstudio.engine.training.forecast_settings import MAX_STEPS
from nnstudio.gui.common.dialogs import ask_to_save
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.session.frame import Frame
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, button, card, column, label, named, row
from nnstudio.gui.widgets.tables import Cells, Grid, table_cells
from nnstudio.support.messages import Message, Problem, tr


def _kind(note: Message) -> str:
    """A remedy marks a warning, unless it only offers the network alone."""
    return "warning" if note.remedy and "smoothing" not in note.remedy.settings else "note"


class ForecastPanel(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.forecast: Forecast | None = None
        self._network: Trained | None = None
        self._forecaster: Forecaster | None = None
        self._job: Job | None = None
        self._chosen_target = ""
        # Until steps are typed, they are the network's horizon.
        self._chosen_steps: int | None = None
        self._unwanted = threading.Event()
        self.steps = QSpinBox(minimum=1, maximum=MAX_STEPS, value=USUAL_HORIZON)
        self.steps.setKeyboardTracking(False)
        self.steps.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.level, self.target = named(QComboBox(), tr("Band")), named(QComboBox(), tr("Target"))
        for level in (0.5, USUAL_LEVEL, 0.9, 0.95):
            self.level.addItem(tr("{level:g}% band", level=100 * level), level)
        self.level.addItem(tr("No band"), None)
        self.level.setCurrentIndex(self.level.findData(USUAL_LEVEL))
        self.plot, self.grid = FigureCard(session, tr("Forecast")), Grid(tr("Forecast"))
        self.notices = Notices(session)
        self.save = button(tr("Save as CSV…"), self._choose_destination)
        steps = label(tr("Steps ahead"), "subheading"), named(self.steps, tr("Steps ahead"))
        header = row(*steps, self.level, self.target, STRETCH, self.save)
        box = column(self.plot, card(header, self.notices, self.grid), spacing=10)
        box.setStretch(0, 6)
        box.setStretch(1, 5)
        self.setLayout(box)
        self.steps.valueChanged.connect(self.choose_steps)
        self.level.activated.connect(self._start)
        self.target.textActivated.connect(self._choose_target)
        session.edited.connect(self._forget)

    def show_frame(self, frame: Frame | None) -> None:
        network = frame.network if frame else None
        if network is not self._network:
            self._forget()
            self._network = network
            self.target.clear()
            self.target.addItems(network.record.plan.column_roles.targets if network else ())
            self.target.setCurrentText(self._chosen_target)
            self.target.setVisible(self.target.count() > 1)
            if network:
                self._show_steps(self._chosen_steps or usual_steps(network))
            self._start()

    def choices(self) -> dict[str, Any]:
        return {"steps": self._chosen_steps, "level": self.level.currentData(), "target": self._chosen_target}

    def restore(self, saved: dict[str, Any]) -> None:
        self._forget()
        steps, level = saved.get("steps"), saved.get("level", USUAL_LEVEL)
        self._chosen_steps = steps if isinstance(steps, int) and 0 < steps <= MAX_STEPS else None
        self._show_steps(self._chosen_steps or USUAL_HORIZON)
        levels = [str(self.level.itemData(place)) for place in range(self.level.count())]
        self.level.setCurrentIndex(levels.index(str(level if str(level) in levels else USUAL_LEVEL)))
        self._chosen_target = str(saved.get("target", ""))
        self.refresh()

    def choose_steps(self, steps: int) -> None:
        self._chosen_steps = steps
        self._show_steps(steps)
        self._start()

    def _show_steps(self, steps: int) -> None:
        with QSignalBlocker(self.steps):
            self.steps.setValue(steps)

    def _choose_target(self, name: str) -> None:
        self._chosen_target = name
        self._draw()

    def _give_up(self) -> None:
        self._unwanted.set()
        self.session.abandon(self._job)

    def _forget(self) -> None:
        self._give_up()
        self._network = self._forecaster = None

    def _start(self) -> None:
        self._give_up()
        self._show(None, [])
        if self._network is None:
            return
        try:
            forecaster = self._forecaster = self._forecaster or Forecaster(self._network)
        except Problem as problem:
            self._fail(problem.message)
            return
        unwanted = self._unwanted = threading.Event()
        steps, level = self.steps.value(), self.level.currentData()

        def check() -> None:
            if unwanted.is_set():
                raise CancelledError

        def run(text: str, level_now: float | None) -> None:
            def done(forecast: Forecast) -> None:
                self._show(forecast, [(note, _kind(note)) for note in forecast.notes])
                if level_now != level:
                    run(tr("Back-testing for the band…"), level)

            self._job = self.session.run_job(
                text,
                lambda: forecaster.forecast(steps, level_now, or_fewer=True, check=check),
                done,
                self._fail,
            )

        # The line comes at once, and the band when its networks have been trained.
        run(tr("Forecasting…"), None)

    def _fail(self, message: Message) -> None:
        self._show(None, [(message, "problem")])
        self.plot.view.show_figure(Blank(Message("There is no forecast. The reason is below.")))

    def _show(self, forecast: Forecast | None, messages: list[tuple[Message, str]]) -> None:
        self.forecast = forecast
        self.notices.show_messages(messages)
        self.save.setEnabled(forecast is not None)
        # A date written as 20240315 needs all its digits.
        is_long = forecast and any(
            each.kind == "number" and each.values[-1] >= 1e6 for each in forecast.clocks
        )
        self.grid.show_cells(
            table_cells(forecast.table, digits=10 if is_long else 6) if forecast else Cells()
        )
        self._draw()

    def _draw(self) -> None:
        forecast, target = self.forecast, max(self.target.currentIndex(), 0)
        self.plot.view.show_figure(
            forecast_plot(forecast, target) if forecast else Blank(Message("Forecasting…"))
        )

    def _choose_destination(self) -> None:
        def chosen(path: Path) -> None:
            if forecast := self.forecast:
                write = partial(save_predictions, forecast.table, path, bom=True)
                self.session.run_job(tr("Saving {file}…", file=path.name), write, lambda _: None)

        ask_to_save(self, tr("Save the forecast"), f"{self.session.file_stem}_forecast.csv", chosen)


class ForecastOrRows(LivePanel):
    """The page that predicts rows, with the forecast beside it when the network looks back along a series."""

    def __init__(self, session: Session, rows: QWidget) -> None:
        super().__init__(session)
        self.panel, self.switch = ForecastPanel(session), QTabBar(expanding=False, drawBase=False)
        self._pages, self._is_series = QStackedLayout(), False
        # Whether a project had the forecast on show, until there is a network.
        self._awaited: bool | None = None
        for text, page in ((tr("New rows"), rows), (tr("Forecast"), self.panel)):
            self.switch.addTab(text)
            self._pages.addWidget(page)
        self.setLayout(column(self.switch, self._pages))
        self.switch.hide()
        self.switch.currentChanged.connect(self._pages.setCurrentIndex)

    def choices(self) -> dict[str, Any]:
        shown = None if self.switch.isHidden() else bool(self.switch.currentIndex())
        return self.panel.choices() | {"shown": shown if self._awaited is None else self._awaited}

    def restore(self, saved: Any) -> None:
        saved = saved if isinstance(saved, dict) else {}
        self._awaited = shown if isinstance(shown := saved.get("shown"), bool) else None
        self._is_series = False
        self.switch.hide()
        self.switch.setCurrentIndex(0)
        self.panel.restore(saved)
        self.refresh()

    @property
    def steps_shown(self) -> int:
        return self.panel.steps.value() if self.panel.isVisible() else 0

    def show_steps(self, steps: int) -> None:
        """A forecast of so many, with the usual band. With none, the rows."""
        if steps:
            self.panel.level.setCurrentIndex(self.panel.level.findData(USUAL_LEVEL))
            self.panel.choose_steps(steps)
        self.switch.setCurrentIndex(bool(steps))

    def show_frame(self, frame: Frame | None) -> None:
        if not (frame and (network := frame.network)):
            return
        column_roles = network.record.plan.column_roles
        is_series = can_forecast(network) and bool(set(column_roles.targets) & set(column_roles.inputs))
        self.switch.setVisible(can_forecast(network))
        if is_series != self._is_series or not can_forecast(network):
            self._is_series = is_series
            self.switch.setCurrentIndex(is_series)
        if self._awaited is not None:
            self.switch.setCurrentIndex(self._awaited and can_forecast(network))
            self._awaited = None

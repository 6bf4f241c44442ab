"""The predictions for each file that was chosen, side by side along time."""

from collections.abc import Callable
from contextlib import suppress

from nnstudio.analysis.in_time.scenarios import has_scenarios, scenario_plot
from nnstudio.analysis.network import Trained
from nnstudio.data.table import Table
from nnstudio.engine.figures import Blank, Figure
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import button
from nnstudio.support.messages import Message, Problem, tr

_MAX_FILES = 6


def _figure(network: Trained, files: list[Table]) -> Figure:
    predicted = []
    for table in files:
        # The tab says what is wrong with the latest file. An earlier one may only suit an earlier network.
        with suppress(Problem):
            predicted.append((table, network.predict_table(table).values))
    return scenario_plot(network, predicted) if predicted else Blank(Message("No file could be predicted."))


class ScenarioCard(FigureCard):
    def __init__(
        self, session: Session, choose_file: Callable[[], None], cleared: Callable[[], None]
    ) -> None:
        super().__init__(session, tr("Scenarios"))
        self._files: dict[str, Table] = {}
        self._job: Job | None = None
        self.add = button(tr("Compare with another file…"), choose_file, "link")
        self.clear = button(tr("Clear"), self.forget, "link", tip=tr("Forget these files, and type rows."))
        self.clear.clicked.connect(lambda: cleared())
        self.header.insertWidget(1, self.add)
        self.header.insertWidget(2, self.clear)
        self.hide()

    def forget(self) -> None:
        self._files = {}

    def follow(self, network: Trained | None, table: Table | None) -> None:
        """Add the file that is being predicted. It stays hidden where rows do not follow one another."""
        self._session.abandon(self._job)
        if not (network and table and has_scenarios(network)):
            self.hide()
            return
        if self.isHidden():
            self.view.show_figure(Blank(Message("Predicting…")))
            self.show()
        # A file that is chosen again has perhaps been edited, and keeps its place and colour.
        self._files = dict(list((self._files | {table.name: table}).items())[-_MAX_FILES:])
        files = list(self._files.values())
        self._job = self._session.run_job(
            tr("Predicting…"), lambda: _figure(network, files), self.view.show_figure
        )

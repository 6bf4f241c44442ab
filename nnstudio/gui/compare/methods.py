"""The Compare tab's page for methods: the networks and their rivals, on the same folds."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QWidget

from nnstudio.analysis.comparison.configurations import seeds_of
from nnstudio.analysis.comparison.methods.entrants import USUAL_METHODS, USUAL_SEEDS
from nnstudio.analysis.comparison.methods.ranking import MethodRanking
from nnstudio.analysis.comparison.methods.results import basis, method_items, methods_numbers, problems
from nnstudio.analysis.comparison.methods.runner import MethodsRunner
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.table import Table
from nnstudio.data.writing import write_csv
from nnstudio.engine.figures import Blank, Plot
from nnstudio.gui.common.dialogs import ask_to_save
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.compare.table import RankingTable
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, button, card, column, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.files import replacing
from nnstudio.support.messages import Message, Problem, tr


class MethodsPage(QWidget):
    left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.comparison = session, session.comparison.methods
        self._fault: Message | None = None
        self._shown: MethodRanking | None = None
        self._figures: list[ResultItem] = []
        # The Taylor diagram needs the height, so it takes turns with the table.
        self._shows_taylor = False
        self._notices = Notices(session)
        self.figure = FigureCard(session, tr("Methods compared"))
        self.figure.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.choice = named(Combo(), tr("Target"))
        self.choice.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.choice.setFixedWidth(self.fontMetrics().height() * 13)
        self.choice.activated.connect(self._show_figure)
        self.turn = button(tr("Taylor diagram"), self._turn)
        self.figure.header.insertLayout(1, row(self.choice, self.turn, spacing=8))
        self.table = RankingTable()
        self._verdict, self._basis = label(kind="strong", wrap=True), label(kind="muted", wrap=True)
        self.save = button(tr("Save as CSV…"), self._ask_to_save, "link")
        self._results = results = card(row(self._verdict, self.save, grow=0), self.table, self._basis)
        self.setLayout(column(self._make_bar(), self._notices, results, self.figure, spacing=8, grow=3))
        for signal in (session.compared, session.edited):
            signal.connect(self._refresh)
        session.restyled.connect(self._redraw)

    def _make_bar(self) -> QWidget:
        self.start = button(tr("Run again"), self._toggle, "primary")
        self.start.setMinimumWidth(self.fontMetrics().height() * 4)
        self.seeds = named(
            QLineEdit(str(USUAL_SEEDS)),
            tr("Seeds"),
            tr("Each seed splits the rows into folds afresh. More seeds can tell closer methods apart."),
        )
        self.seeds.setFixedWidth(self.fontMetrics().height() * 3)
        self.seeds.returnPressed.connect(self.begin)
        self.status = ShortLabel(kind="muted")
        self.progress = named(QProgressBar(textVisible=False), tr("Runs finished"))
        back = button(tr("Compare settings"), self.left.emit, "link")
        return card(
            row(self.start, label(tr("Seeds")), self.seeds, self.status, back, spacing=8, grow=3),
            self.progress,
        )

    def begin(self) -> None:
        experiment = self.session.experiment
        try:
            runner = MethodsRunner(experiment, USUAL_METHODS, seeds_of(experiment, self.seeds.text()))
        except Problem as problem:
            self._fault = problem.message
        else:
            self._fault = None
            self.comparison.start(runner)
        self._refresh()

    def begin_unless_current(self) -> None:
        runner = self.comparison.runner
        if runner is None or not runner.is_current_for(self.session.experiment):
            self.begin()

    def _toggle(self) -> None:
        if self.comparison.is_running:
            self.comparison.stop()
        else:
            self.begin()

    def _redraw(self) -> None:
        self._shown = None
        self._refresh()

    def _refresh(self) -> None:
        runner, ranking = self.comparison.runner, self.comparison.ranking
        if not self.isVisible() or self.session.version is None:
            return
        is_running = self.comparison.is_running
        self.start.setText(tr("Stop") if is_running else tr("Run again"))
        self.start.setAccessibleName(self.start.text())
        self.progress.setVisible(is_running)
        self.save.setEnabled(bool(ranking and ranking.ranked))
        notices = [(self._fault, "problem")] if self._fault else []
        if runner and ranking:
            notices += [(problem, "problem") for problem in problems(ranking)]
            if not is_running and not runner.is_current_for(self.session.experiment):
                stale = Message(
                    "The settings or the data have changed since this comparison. Run it again to update it."
                )
                notices.append((stale, "warning"))
            self._show_progress(ranking, is_running)
            if ranking is not self._shown:
                self._show_ranking(ranking)
        self._notices.show_messages(notices)

    def _show_progress(self, ranking: MethodRanking, is_running: bool) -> None:
        done, count = ranking.done, ranking.total
        self.progress.setRange(0, count if done else 0)
        self.progress.setValue(done)
        if not count:
            self.status.setText(tr("Getting ready…") if is_running else "")
        elif is_running or done >= count:
            self.status.setText(tr("{done} of {count} {count:run|runs}", done=done, count=count))
        else:
            self.status.setText(tr("Stopped at {done} of {count}", done=done, count=count))

    def _show_ranking(self, ranking: MethodRanking) -> None:
        self._shown = ranking
        first, *figures = method_items(ranking)
        table = first.content
        assert isinstance(table, Table)
        lines = [[each.text(line) for each in table.columns] for line in range(table.rows)]
        numbers, failed = (
            [each.number for each in ranking.rows],
            [bool(each.problem) for each in ranking.rows],
        )
        self.table.show_lines(list(table.names), lines, numbers, failed, len(lines))
        self._verdict.setText(str(first.about))
        self._basis.setText(" ".join(map(str, basis(ranking))))
        if [item.key for item in figures] != [item.key for item in self._figures]:
            self.choice.offer(
                {place: item.key.partition(":")[2] for place, item in enumerate(figures) if place}
            )
        self._figures = figures
        self._show_figure()

    def _turn(self) -> None:
        self._shows_taylor = not self._shows_taylor
        self._show_figure()

    def _show_figure(self) -> None:
        """The first figure goes under the table. The others are a Taylor diagram for each target."""
        count = len(self._figures) - 1
        self._shows_taylor &= count > 0
        self.turn.setVisible(count > 0)
        self.turn.setText(tr("Show the table") if self._shows_taylor else tr("Taylor diagram"))
        self.turn.setAccessibleName(self.turn.text())
        self._results.setVisible(not self._shows_taylor)
        self.choice.setVisible(self._shows_taylor and count > 1)
        place = max(self.choice.currentIndex(), 0) + 1 if self._shows_taylor else 0
        item = self._figures[place] if self._figures else None
        self.figure.title.setText(str(item.title) if item else "")
        if item and isinstance(item.content, Plot):
            named(self.figure.view, item.title, item.about)
            self.figure.view.show_figure(item.content)
        else:
            self.figure.view.show_figure(Blank(Message("A method appears once all its folds are tested.")))

    def _ask_to_save(self) -> None:
        ranking, source = self.comparison.ranking, self.session.experiment.table
        assert ranking

        def save(path: Path) -> None:
            with self.session.complaining(), replacing(path) as stream:
                write_csv(methods_numbers(ranking), stream, bom=True)

        ask_to_save(self, tr("Save the table"), f"{Path(source.name).stem}.methods.csv", save)

    def showEvent(self, event: QShowEvent) -> None:
        if runner := self.comparison.runner:
            self.seeds.setText(str(len(runner.seeds)))
        self._redraw()

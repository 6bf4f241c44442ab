"""The Compare tab: compare settings over several seeds and adopt one of the runs, or compare methods."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QWidget

from nnstudio.analysis.comparison.configurations import (
    DEFAULT_SEEDS,
    configurations_of,
    seeds_of,
    variable_settings,
)
from nnstudio.analysis.comparison.plots import comparison_plot
from nnstudio.analysis.comparison.ranking import Ranking, RankingRow, short
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.compare.methods import MethodsPage
from nnstudio.gui.compare.setup import Variation
from nnstudio.gui.compare.table import RankingTable
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import (
    ShortLabel,
    boxed,
    button,
    card,
    column,
    empty_note,
    icon_button,
    label,
    named,
    row,
)
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import Message, Problem, tr

# In lines of text. Under this width the two plots take turns.
_WIDTH_FOR_BOTH = 47


class CompareTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.comparison = session.comparison
        self._fault: Message | None = None
        self._by_time = False
        self._notices, self._note = Notices(session), empty_note()
        self._setup, self._results = self._make_setup(), self._make_results()
        about = tr("Tunes and tests four networks, SVR, a random forest and boosting on the same folds.")
        begin = button(tr("Compare methods"), self._compare_methods, tip=about)
        self._to_methods = card(row(begin, ShortLabel(about, "muted"), spacing=8, grow=1))
        box = column(self._to_methods, self._setup, self._notices, self._note, self._results, spacing=8)
        box.setStretch(3, 1)
        box.setStretch(4, 1)
        self._settings, self.methods = boxed(box), MethodsPage(session)
        self.setLayout(column(self._settings, self.methods))
        self._show_methods(self.comparison.methods.runner is not None)
        self.methods.left.connect(lambda: self._show_methods(False))
        session.opened.connect(self._begin_anew)
        session.compared.connect(self._show_comparison)
        for signal in (session.edited, session.designed, session.restyled):
            signal.connect(self._refresh)

    def _make_setup(self) -> QWidget:
        self.first, self.second = Variation(tr("Vary")), Variation(tr("and"))
        self.second.hide()
        self._add = button(tr("+ Add a setting"), lambda: self._show_second(True), "link")
        self.second.header.addWidget(icon_button("close", tr("Remove"), lambda: self._show_second(False)))
        # During and after a comparison the choices fold away, to leave room for the curves.
        self._choices = boxed(column(self.first, self.second))
        self._change = button(tr("Values…"), self._unfold, "link")
        self.seeds = named(
            QLineEdit(str(DEFAULT_SEEDS)),
            tr("Seeds"),
            tr(
                "How many times each configuration runs. One seed gives them all the same rows and the same "
                "initial weights."
            ),
        )
        self.seeds.setFixedWidth(self.fontMetrics().height() * 3)
        self.start = button(tr("Run trials"), self._toggle, "primary")
        self.start.setMinimumWidth(self.fontMetrics().height() * 4)
        self.status = ShortLabel(kind="muted")
        self.progress = named(QProgressBar(textVisible=False), tr("Runs finished"))
        for signal in (self.first.entered, self.second.entered, self.seeds.returnPressed):
            signal.connect(self._begin)
        parts = self.start, label(tr("Seeds")), self.seeds, self.status, self._add, self._change
        return card(self._choices, row(*parts, spacing=8, grow=3), self.progress)

    def _make_results(self) -> QWidget:
        self.by_epoch = FigureCard(self.session, tr("By epoch"))
        self.by_time = FigureCard(self.session, tr("By time"))
        self._turns = [button(text, self._turn, "link") for text in (tr("Show by time"), tr("Show by epoch"))]
        for plot, turn in zip((self.by_epoch, self.by_time), self._turns, strict=True):
            plot.header.insertWidget(1, turn)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.table = RankingTable()
        self.table.chosen_changed.connect(self._show_comparison)
        self._basis, self._candidate = label(kind="muted", wrap=True), ShortLabel(kind="strong")
        self.run = named(Combo(), tr("Run to adopt"), tr("This configuration's runs, the lowest first."))
        self.run.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.run.setFixedWidth(self.fontMetrics().height() * 10)
        self.adopt = button(
            tr("Adopt"),
            self._adopt,
            tip=tr("Take this run's settings, seed and trained weights. Undo brings yours back."),
        )
        self.run.activated.connect(self._show_comparison)
        self._runs: object = None
        self._candidate.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        adopting = row(self._candidate, self.run, self.adopt, grow=0)
        plots = row(self.by_epoch, self.by_time, spacing=8)
        return boxed(column(plots, card(self.table, self._basis, adopting), spacing=8, grow=0))

    def _model(self) -> Model:
        """With the automatic settings as the worker chose them, which spares reading the table here."""
        model = self.session.experiment.model
        for _ in range(2):  # A method, and then the settings that it brings.
            chosen, present = self.session.design.chosen, model.values()
            for name in variable_settings(model).keys() & chosen.keys():
                if present[name] == "auto":
                    with suppress(Problem):
                        model = model.with_values({name: chosen[name]})
        return model

    def search(self, name: str, values: list[Any], seeds: int | None = None) -> None:
        """Compare these values of one setting. The tab must be on show."""
        if self.first.setting.findData(name) < 0:
            self.session.complained.emit(
                Message("This lesson compares a setting that its network does not have.")
            )
            return
        self._show_methods(False)
        if seeds:
            self.seeds.setText(str(seeds))
        self._show_second(False)
        self.first.choose(name, values)
        self._begin()

    def _compare_methods(self) -> None:
        self._show_methods(True)
        self.methods.begin_unless_current()

    def _show_methods(self, shown: bool) -> None:
        self._settings.setVisible(not shown)
        self.methods.setVisible(shown)

    def _toggle(self) -> None:
        if self.comparison.is_running:
            self.comparison.stop()
        else:
            self._begin()

    def _begin(self) -> None:
        experiment = self.session.experiment
        rows = [each for each in (self.first, self.second) if not each.isHidden()]
        vary = {each.name: each.values() for each in rows}
        try:
            if len(vary) < len(rows):
                raise Problem("Both rows vary the same setting. Choose another for one of them.")
            configurations = configurations_of(experiment, vary, self._model())
            seeds = seeds_of(experiment, self.seeds.text())
        except Problem as problem:
            self._fault = problem.message
            self._choices.show()
        else:
            self._fault = self.table.chosen = None
            self._choices.hide()
            self.comparison.start(ComparisonRunner(experiment, configurations, seeds))
        self._refresh()

    def _begin_anew(self) -> None:
        """A project may come with a comparison."""
        runner = self.comparison.runner
        self._fault = self.table.chosen = None
        self._show_methods(self.comparison.methods.runner is not None)
        self.first.forget()
        self.second.forget()
        if runner:
            self.seeds.setText(str(len(runner.seeds)))
        self._choices.setVisible(runner is None)
        self._show_second(False)

    def _unfold(self) -> None:
        self._choices.show()
        self._refresh()

    def _adopt(self) -> None:
        if picked := self._picked():
            self.session.adopt(picked, self.run.currentData())

    def _picked(self) -> RankingRow | None:
        if (ranking := self.comparison.ranking) is None:
            return None
        return next((each for each in ranking.rows if each.number == self.table.chosen), ranking.best)

    def _show_second(self, shown: bool) -> None:
        self.second.setVisible(shown)
        self._refresh()

    def _turn(self) -> None:
        self._by_time = not self._by_time
        self._arrange_plots()

    def _arrange_plots(self) -> None:
        both = self.width() >= _WIDTH_FOR_BOTH * self.fontMetrics().height()
        self.by_epoch.setVisible(both or not self._by_time)
        self.by_time.setVisible(both or self._by_time)
        for turn in self._turns:
            turn.setVisible(not both)

    def _refresh(self) -> None:
        if not self.isVisible() or self.session.version is None:
            return
        model, runner = self._model(), self.comparison.runner
        count = len(variable_settings(model))
        self.first.offer(model)
        if not self.second.isHidden():
            self.second.offer(model, avoid=self.first.name)
        if runner and runner.experiment.model.name != model.name:
            self._choices.show()
        self._to_methods.setVisible(isinstance(model, Supervised))
        self._change.setVisible(self._choices.isHidden())
        self._add.setVisible(not self._choices.isHidden() and self.second.isHidden() and count > 1)
        self._setup.setVisible(count > 0 or self.comparison.is_running)
        self._note.setText(
            tr(
                "Choose what to vary and press Run trials. Each configuration trains with the same seeds, "
                "on all cores."
            )
            if count
            else tr("This model has no setting to compare.")
        )
        notices = [(self._fault, "problem")] if self._fault else []
        if runner and not runner.is_current_for(self.session.experiment):
            stale = Message(
                "The settings or the data have changed since this comparison. Run it again to update it."
            )
            notices.append((stale, "warning"))
        self._notices.show_messages(notices)
        self._show_comparison()

    def _show_comparison(self) -> None:
        runner, ranking = self.comparison.runner, self.comparison.ranking
        is_running = self.comparison.is_running
        if not self.isVisible():
            return
        self.start.setText(tr("Stop") if is_running else tr("Run trials"))
        self.start.setAccessibleName(self.start.text())
        self.progress.setVisible(is_running)
        self._note.setVisible(runner is None)
        self._results.setVisible(runner is not None)
        if runner is None or ranking is None:
            self.status.clear()
            return
        self.progress.setRange(0, runner.total if ranking.done else 0)
        self.progress.setValue(ranking.done)
        if is_running and not ranking.curve:
            self.status.setText(tr("Getting ready…"))
        elif is_running or ranking.done == runner.total:
            self.status.setText(
                tr("{done} of {count} {count:run|runs}", done=ranking.done, count=runner.total)
            )
        else:
            self.status.setText(tr("Stopped at {done} of {count}", done=ranking.done, count=runner.total))
        for plot in (self.by_epoch, self.by_time):
            figure = comparison_plot(ranking, by_time=plot is self.by_time, focus=self.table.chosen)
            plot.view.show_figure(figure, moving=is_running)
        self.table.show_ranking(ranking, 7 if self._choices.isHidden() else 3)
        self._show_pick(ranking)

    def _show_pick(self, ranking: Ranking) -> None:
        picked = self._picked()
        # Where nothing works, the reason is not left for a click to find.
        problem = (picked or ranking.rows[0]).problem
        self._basis.setText(str(problem) if problem else " ".join(map(str, ranking.basis())))
        seeds, scores = (picked.successful_seeds, picked.scores) if picked else ([], {})
        runs = (self.comparison.runner, picked.number if picked else None, seeds)
        if runs != self._runs and not self.run.view().isVisible():
            self._runs = runs
            self.run.offer(
                {seed: tr("Seed {seed}: {score}", seed=seed, score=short(scores[seed])) for seed in seeds}
            )
        can_adopt = self.run.currentData() in seeds
        self.run.setEnabled(can_adopt)
        self.adopt.setEnabled(can_adopt)
        name, document = picked.configuration.name if picked else "", self.session.experiment
        in_use = picked and can_adopt and picked.configuration.seeded(self.run.currentData()) == document
        self._candidate.setText(tr("{name} (in use)", name=name) if in_use else name)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_plots()

"""The Compare tab: compare some settings over several seeds, and adopt one of the runs."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QTabWidget, QWidget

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
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.compare.setup import Variation
from nnstudio.gui.compare.table import RankingTable
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, boxed, button, card, column, empty_note, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import Message, Problem, tr

_POLL_MILLISECONDS = 100
# In lines of text. Under this width the two plots take turns.
_WIDTH_FOR_BOTH = 47


class CompareTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.race: ComparisonRunner | None = None
        self.ranking: Ranking | None = None
        self._fault: Message | None = None
        self._by_time = False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._show_race)
        self._notices, self._note = Notices(session), empty_note()
        self._setup, self._results = self._make_setup(), self._make_results()
        box = column(self._setup, self._notices, self._note, self._results, spacing=8)
        box.setStretch(2, 1)
        box.setStretch(3, 1)
        self.setLayout(box)
        session.opened.connect(self._forget)
        for signal in (session.edited, session.designed, session.restyled):
            signal.connect(self._refresh)

    def _make_setup(self) -> QWidget:
        self.first, self.second = Variation(tr("Vary")), Variation(tr("and"))
        self.second.hide()
        self._add = button(tr("+ Add a setting"), lambda: self._show_second(True), "link")
        remove = named(button("", lambda: self._show_second(False), "bare"), tr("Remove"), tr("Remove"))
        remove.setIcon(icon("close"))
        self.second.header.addWidget(remove)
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
        controls = row(
            self.start, label(tr("Seeds")), self.seeds, self.status, self._add, self._change, spacing=8
        )
        controls.setStretch(3, 1)
        return card(self._choices, controls, self.progress)

    def _make_results(self) -> QWidget:
        self.by_epoch = FigureCard(self.session, tr("By epoch"))
        self.by_time = FigureCard(self.session, tr("By time"))
        self._turns = [button(text, self._turn, "link") for text in (tr("Show by time"), tr("Show by epoch"))]
        for plot, turn in zip((self.by_epoch, self.by_time), self._turns, strict=True):
            plot.header.insertWidget(1, turn)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.table = RankingTable()
        self.table.chosen_changed.connect(self._show_race)
        self._basis, self._candidate = label(kind="muted", wrap=True), ShortLabel(kind="strong")
        self.run = named(Combo(), tr("Run to adopt"), tr("This configuration's runs, the lowest first."))
        self.run.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.run.setFixedWidth(self.fontMetrics().height() * 10)
        self.adopt = named(
            button(tr("Adopt"), self._adopt),
            tr("Adopt"),
            tr("Take this run's settings, seed and trained weights. Undo brings yours back."),
        )
        self.run.activated.connect(self._show_race)
        self._runs: object = None
        self._candidate.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        adopting = row(self._candidate, self.run, self.adopt)
        adopting.setStretch(0, 1)
        plots = row(self.by_epoch, self.by_time, spacing=8)
        box = column(plots, card(self.table, self._basis, adopting), spacing=8)
        box.setStretch(0, 1)
        return boxed(box)

    @property
    def is_racing(self) -> bool:
        return self._timer.isActive()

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

    def restore(self, race: Any) -> None:
        """Show a comparison that a project kept."""
        if isinstance(race, ComparisonRunner):
            self.race, self.table.chosen = race, None
            self.seeds.setText(str(len(race.seeds)))
            self._choices.hide()
            self._refresh()

    def take_over(self, other: CompareTab) -> None:
        """Carry on with the comparison of a window that is being replaced."""
        self.race, other.race = other.race, None
        if self.race:
            self._watch_race()
            self._refresh()

    def _watch_race(self) -> None:
        self.window().installEventFilter(self)
        self._timer.start()
        self._choices.hide()

    def search(self, name: str, values: list[Any]) -> None:
        """Come to the front, and comparison these values of one setting."""
        for tabs in self.window().findChildren(QTabWidget):
            if tabs.indexOf(self) >= 0:
                tabs.setCurrentWidget(self)
        self._show_second(False)
        self.first.choose(name, values)
        self._begin()

    def _toggle(self) -> None:
        if self.is_racing:
            self._stop()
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
            self._stop()
            self.race, self._fault, self.table.chosen = (
                ComparisonRunner(experiment, configurations, seeds),
                None,
                None,
            )
            self._watch_race()
            self.session.note_work()
        self._refresh()

    def _stop(self) -> None:
        if self.race:
            self.race.stop()
            self._show_race()

    def _forget(self) -> None:
        self._timer.stop()
        self._stop()
        self.race = self.ranking = self._fault = None
        self.first.forget()
        self.second.forget()
        self._choices.show()
        self._show_second(False)

    def _unfold(self) -> None:
        self._choices.show()
        self._refresh()

    def _adopt(self) -> None:
        if self.ranking and (row := self._picked()):
            seed = self.run.currentData()
            record = self.ranking.record(row, seed)
            text = tr("Adopt {name}, seed {seed}", name=row.configuration.name, seed=seed)
            self.session.adopt(row.configuration.seeded(seed), record, text)
            if record and row.trials[seed].record is None:
                self.session.set_speed(math.inf)
                self.session.play()

    def _picked(self) -> RankingRow | None:
        if self.ranking is None:
            return None
        chosen = (each for each in self.ranking.rows if each.number == self.table.chosen)
        return next(chosen, self.ranking.best)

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
        model = self._model()
        count = len(variable_settings(model))
        self.first.offer(model)
        if not self.second.isHidden():
            self.second.offer(model, avoid=self.first.name)
        if self.race and self.race.experiment.model.name != model.name:
            self._choices.show()
        self._change.setVisible(self._choices.isHidden())
        self._add.setVisible(not self._choices.isHidden() and self.second.isHidden() and count > 1)
        self._setup.setVisible(count > 0 or self.is_racing)
        self._note.setText(
            tr(
                "Choose what to vary and press Run trials. Each configuration trains with the same seeds, "
                "on all cores."
            )
            if count
            else tr("This model has no setting to compare.")
        )
        notices = [(self._fault, "problem")] if self._fault else []
        if self.race and not self.race.is_current_for(self.session.experiment):
            stale = Message(
                "The settings or the data have changed since this comparison. Run it again to update it."
            )
            notices.append((stale, "warning"))
        self._notices.show_messages(notices)
        self._show_race()

    def _show_race(self) -> None:
        race = self.race
        if self.is_racing and not (race and race.is_running):
            self._timer.stop()
            if race:
                self.session.note_work()
        self.ranking = ranking = race.ranking() if race else None
        if not self.isVisible():
            return
        self.start.setText(tr("Stop") if self.is_racing else tr("Run trials"))
        self.start.setAccessibleName(self.start.text())
        self.progress.setVisible(self.is_racing)
        self._note.setVisible(race is None)
        self._results.setVisible(race is not None)
        if race is None or ranking is None:
            self.status.clear()
            return
        self.progress.setRange(0, race.total if ranking.done else 0)
        self.progress.setValue(ranking.done)
        if self.is_racing and not ranking.curve:
            self.status.setText(tr("Getting ready…"))
        elif self.is_racing or ranking.done == race.total:
            self.status.setText(tr("{done} of {count} {count:run|runs}", done=ranking.done, count=race.total))
        else:
            self.status.setText(tr("Stopped at {done} of {count}", done=ranking.done, count=race.total))
        for plot in (self.by_epoch, self.by_time):
            figure = comparison_plot(ranking, by_time=plot is self.by_time, focus=self.table.chosen)
            plot.view.show_figure(figure, moving=self.is_racing)
        self.table.show_ranking(ranking, 7 if self._choices.isHidden() else 3)
        self._show_pick(ranking)

    def _show_pick(self, ranking: Ranking) -> None:
        picked = self._picked()
        # Where nothing works, the reason is not left for a click to find.
        problem = (picked or ranking.rows[0]).problem
        self._basis.setText(str(problem) if problem else " ".join(map(str, ranking.basis())))
        seeds = picked.successful_seeds if picked else []
        runs = (self.race, picked.number if picked else None, seeds)
        if runs != self._runs and not self.run.view().isVisible():
            self._runs = runs
            self.run.clear()
            for seed in seeds:
                assert picked
                self.run.addItem(
                    tr("Seed {seed}: {score}", seed=seed, score=short(picked.scores[seed])), seed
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window hides itself as it closes. Being minimised is spontaneous, and stops nothing."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._stop()
            watched.removeEventFilter(self)
        return False

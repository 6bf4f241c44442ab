"""The selected column's summary and plot."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from nnstudio.data.formulas.derived import Derived
from nnstudio.data.table import Column, Table
from nnstudio.engine.views.columns import ColumnSummary, summarise
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, label, named, of_kind, tooltip
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import tr

_MAX_ROWS_AT_ONCE = 20_000


class ColumnCard(FigureCard):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("The selected column"))
        self._subject: tuple[Table, Column, Column | None] | None = None
        self._job: Job | None = None
        aspects = {"counts": tr("Histogram"), "target": tr("With the target"), "order": tr("Row by row")}
        self.aspect = of_kind(named(Combo(aspects), tr("Plot")), "small")
        self.aspect.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.aspect.setFixedWidth(self.fontMetrics().horizontalAdvance(self.aspect.itemText(1)) + 34)
        self.aspect.activated.connect(self._draw)
        self.formula, self.facts = ShortLabel(), label("", "muted", wrap=True)
        self.header.insertWidget(1, self.aspect)
        for place, words in enumerate((self.formula, self.facts), 1):
            words.setContentsMargins(5, 0, 0, 0)
            self.body.insertWidget(place, words)
        self.body.setStretchFactor(self.view, 1)

    def show_column(self, table: Table, column: Column, target: Column | None) -> None:
        if self._subject and self._subject[1:] == (column, target):
            return
        if column.name != self.title.text():
            self.facts.clear()
        self._subject = table, column, target
        self.title.setText(column.name)
        self.formula.setText(f"= {column.formula}" if isinstance(column, Derived) else "")
        self.formula.setToolTip(tooltip(self.formula.text()))
        self.formula.setVisible(isinstance(column, Derived))
        self._draw()

    def _draw(self) -> None:
        if self._subject is None or self._job in self._session.jobs:
            return  # One at a time. When it ends, the newest request is taken up.
        subject, aspect = self._subject, self.aspect.currentData()
        table, column, target = subject
        work = partial(summarise, table, column, aspect, target)

        def show(made: ColumnSummary) -> None:
            if subject is not self._subject or aspect != self.aspect.currentData():
                self._draw()
                return
            # A line may break between facts, not within one.
            self.facts.setText(" · ".join(str(fact).replace(" ", "\xa0") for fact in made.facts))
            self.view.show_figure(made.figure)

        if table.rows <= _MAX_ROWS_AT_ONCE:
            show(work())
        else:
            self._job = self._session.run_job(tr("Summarising…"), work, show)

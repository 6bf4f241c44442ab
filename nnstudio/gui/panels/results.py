"""The Results tab: the scores, first of all on rows that the network never saw."""

from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedLayout

from nnstudio.analysis.results import Results
from nnstudio.analysis.scores import PART_TITLES, SCORE_TITLES, score_text
from nnstudio.gui.frame import RESULTS, Frame, Wanted
from nnstudio.gui.look import theme_of
from nnstudio.gui.panels.base import LivePanel
from nnstudio.gui.panels.figure_card import FigureCard
from nnstudio.gui.panels.notices import Notices
from nnstudio.gui.session import Session
from nnstudio.gui.tables import Cells, Grid, faint, table_cells
from nnstudio.gui.widgets import boxed, card, column, empty_note, label, row
from nnstudio.messages import tr, translated


def _score_cells(scores: dict[str, Any]) -> Cells:
    lines = []
    for part, title in PART_TITLES.items():
        if scores.get(part):
            each = scores[part].get("targets", {"": scores[part]})
            lines += [(f"{translated(title)} {name}".strip(), values) for name, values in each.items()]
    keys = [key for key in SCORE_TITLES if key in lines[0][1]]
    return Cells(
        [translated(SCORE_TITLES[key]) for key in keys],
        len(lines),
        lambda line: lines[line][0],
        lambda line, place: score_text(keys[place], lines[line][1][keys[place]]),
        centred=True,
    )


class ResultsTab(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self.headline, self._method = label(kind="title", wrap=True), label(kind="muted", wrap=True)
        self.scores, self.rows, self.confusion = (
            Grid(tr("Scores")),
            Grid(tr("Each row")),
            Grid(tr("Confusion matrix")),
        )
        self._notes, self._note = Notices(session), empty_note()
        self.plot = FigureCard(session, tr("Predicted against measured"))
        self._confusion_card = card(
            label(tr("Confusion matrix"), "subheading"),
            label(tr("A row for each true class, a column for each prediction."), "muted", wrap=True),
            self.confusion,
        )
        lower = row(
            self.plot, self._confusion_card, card(label(tr("Each row"), "subheading"), self.rows), spacing=10
        )
        for place in range(3):
            lower.setStretch(place, 1)
        box = column(card(self.headline, self._method, self.scores, self._notes), lower, spacing=10)
        box.setStretch(1, 1)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._note)
        self._pages.addWidget(boxed(box))

    def wanted(self) -> Wanted:
        return {RESULTS: ()}

    def show_frame(self, frame: Frame | None) -> None:
        results = frame.results if frame else None
        self._pages.setCurrentIndex(results is not None)
        self._note.setText("" if frame and frame.network else self.why_empty())
        if results and (results, theme_of(self)) != self._shown:
            self._shown = (results, theme_of(self))
            self._show_results(results)

    def _show_results(self, results: Results) -> None:
        network, theme, rows = results.network, theme_of(self), results.rows
        headline = str(results.headline)
        self.headline.setText(headline[:1].upper() + headline[1:])
        self._method.setText(f"{network.testing()} {network.stop_message}")
        self.scores.show_cells(_score_cells(network.scores))
        self.scores.fit_height(6)
        self._notes.show_messages([(note, "note") for note in network.record.plan.notes[:3]])
        self.plot.setVisible(results.plot is not None)
        if results.plot:
            self.plot.view.show_figure(results.plot)
        matrix = network.scores[results.part].get("confusion")
        self._confusion_card.setVisible(matrix is not None)

        def wrong(line: int, place: int) -> QColor | None:
            return (
                faint(theme.danger, 0.2) if rows.columns[0].text(line) != rows.columns[1].text(line) else None
            )

        self.rows.show_cells(table_cells(rows, wrong if matrix else None, digits=5))
        if matrix:
            labels, counts = matrix["labels"], matrix["counts"]

            def tint(true: int, chosen: int) -> QColor | None:
                share = counts[true][chosen] / max(sum(counts[true]), 1)
                return (
                    faint(theme.positive if true == chosen else theme.danger, 0.12 + 0.3 * share)
                    if share
                    else None
                )

            cells = Cells(
                labels,
                len(labels),
                labels.__getitem__,
                lambda true, chosen: counts[true][chosen],
                tint,
                digits=1,
                centred=True,
            )
            self.confusion.show_cells(cells)

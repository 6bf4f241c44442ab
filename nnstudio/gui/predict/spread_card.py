"""What each of a network's restarts predicts, for the cell that is chosen among the predictions."""

from PySide6.QtCore import QTimer

from nnstudio.analysis.spread import Spread, Spreads
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets.tables import Grid
from nnstudio.support.messages import tr


class SpreadCard(FigureCard):
    def __init__(self, session: Session, predictions: Grid) -> None:
        super().__init__(session, tr("The predictions of each restart"))
        self._predictions = predictions
        self.spreads: Spreads | None = None
        self.shown: Spread | None = None
        self.hide()
        predictions.selectionModel().currentChanged.connect(self.draw)

    def _bring_into_view(self, line: int, place: int) -> None:
        self._predictions.scrollTo(self._predictions.model().index(line, place))

    def draw(self) -> None:
        spreads, chosen, self.shown = self.spreads, self._predictions.currentIndex(), None
        if spreads and (line := chosen.row() if chosen.isValid() else spreads.first_row) < len(spreads.kept):
            # The predictions' first columns are the targets.
            self.shown = spreads.at(line, chosen.column() if 0 < chosen.column() < len(spreads.names) else 0)
        self.setVisible(self.shown is not None)
        if self.shown:
            # Later, when the table has given up the room that this card takes.
            QTimer.singleShot(0, self, lambda: self._bring_into_view(line, max(chosen.column(), 0)))
            number = self._predictions.cells.row_name(line)
            self.title.setText(tr("Row {row} · {summary}", row=number, summary=self.shown.summary()))
            self.view.show_figure(self.shown.plot())

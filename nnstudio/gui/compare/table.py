"""The ranking of a comparison as a table, each configuration beside the line that draws it."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from nnstudio.analysis.comparison.plots import is_dashed
from nnstudio.analysis.comparison.ranking import Ranking
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import Cells, Grid, Index, faint
from nnstudio.support.messages import tr

_SWATCH = QSize(14, 4)


class _Swatches(QStyledItemDelegate):
    def __init__(self, table: RankingTable) -> None:
        super().__init__(table)
        self._table = table

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        number = self._table.numbers[index.row()]
        colour = QColor(theme_of(self._table).series_colour(number))
        swatch = QPixmap(_SWATCH)
        swatch.fill(Qt.GlobalColor.transparent)
        with QPainter(swatch) as painter:
            for left, width in ((0, 5), (9, 5)) if is_dashed(number) else ((0, _SWATCH.width()),):
                painter.fillRect(left, 0, width, _SWATCH.height(), colour)
        option.icon, option.decorationSize = QIcon(swatch), _SWATCH
        option.icon.addPixmap(swatch, QIcon.Mode.Selected)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.displayAlignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class RankingTable(Grid):
    """The choice stays with its configuration as the order changes. A second click, or Escape, lets it go."""

    chosen_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Ranking"))
        # Of each line's configuration or method.
        self.numbers: list[int] = []
        self.chosen: int | None = None
        self._is_filling = False
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setItemDelegateForColumn(0, _Swatches(self))
        self.selectionModel().selectionChanged.connect(self._choose)

    def show_ranking(self, ranking: Ranking, max_lines: int) -> None:
        failed = [bool(row.scores) and not row.successful_seeds for row in ranking.rows]
        self.show_lines(*ranking.table(), [row.number for row in ranking.rows], failed, max_lines)

    def show_lines(
        self,
        headers: list[str],
        lines: list[list[str]],
        numbers: list[int],
        failed: list[bool],
        max_lines: int,
    ) -> None:
        theme = theme_of(self)

        def tint(line: int, place: int) -> QColor | None:
            return faint(theme.danger, 0.12) if failed[line] else None

        self._is_filling, self.numbers = True, numbers
        self.show_cells(
            Cells(headers, len(lines), str, lambda line, place: lines[line][place], tint, centred=True)
        )
        line = numbers.index(self.chosen) if self.chosen in numbers else None
        if line is None:
            self.clearSelection()
        elif not self.selectionModel().isRowSelected(line):
            self.selectRow(line)
        self._is_filling = False
        # The plain highlight would swallow the swatch.
        colours = f"selection-background-color: {theme.accent_soft}; selection-color: {theme.text};"
        look = f"QTableView {{ {colours} }}"
        look += " QHeaderView::section { padding: 3px 2px; }"
        if look != self.styleSheet():
            self.setStyleSheet(look)
        self.fit_height(max_lines)
        self._fit_columns()

    def _fit_columns(self) -> None:
        cells, width = self.cells, self.fontMetrics().horizontalAdvance
        needs = [
            max(width(header), *(width(str(cells.value(line, place))) for line in range(cells.rows))) + 10
            for place, header in enumerate(cells.headers)
        ]
        if needs:
            needs[0] += _SWATCH.width() + 8
            spare = max(self.viewport().width() - sum(needs), 0) // len(needs)
            for place, need in enumerate(needs):
                self.setColumnWidth(place, need + spare)

    def _choose(self) -> None:
        if not self._is_filling:
            lines = self.selectionModel().selectedRows()
            self.chosen = self.numbers[lines[0].row()] if len(lines) == 1 else None
            self.chosen_changed.emit()

    def resizeEvent(self, event: object) -> None:
        super().resizeEvent(event)  # type: ignore[arg-type]
        self._fit_columns()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self.rowAt(round(event.position().y()))
        if line >= 0 and self.numbers[line] == self.chosen:
            self.clearSelection()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        else:
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())

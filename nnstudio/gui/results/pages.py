"""The pages of the Results tab that describe groups of rows: profiles, cross-tables and the map."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QModelIndex, QSize
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame

from nnstudio.analysis.clustering.clusters import Clusters
from nnstudio.analysis.network import Trained
from nnstudio.data.table import Array, Table
from nnstudio.engine.figures import Plot
from nnstudio.export.tables import export_table
from nnstudio.gui.common.dialogs import ask_to_save
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import button, column, label, named, of_kind, row
from nnstudio.gui.widgets.tables import Cells, Grid, faint, table_cells
from nnstudio.render.style.theme import Theme
from nnstudio.support.messages import in_english, tr

_MAX_ELONGATED = 6


class TablePage(QFrame):
    """A table under a line that explains it. `kind` names the export that its button saves."""

    def __init__(self, session: Session, title: str, kind: str = "") -> None:
        super().__init__()
        self._session, self._kind, self.title = session, kind, title
        self.preferred_width = 0
        self._network: Trained | None = None
        self._rows_at: Callable[[int, int], Array] | None = None
        self.grid, self._about = Grid(title), label(kind="muted", wrap=True)
        self.save = button(tr("Save as CSV…"), self._ask_to_save, "link")
        header = row(self._about, self.save, grow=0)
        self.body = column(header, self.grid, margin=10)
        self.setLayout(self.body)
        of_kind(self, "card")
        self.grid.clicked.connect(self._pick)
        self.grid.activated.connect(self._pick)
        self.grid.verticalHeader().sectionClicked.connect(lambda line: self._select(line, -1))

    def sizeHint(self) -> QSize:
        return QSize(self.preferred_width, super().sizeHint().height())

    def hasHeightForWidth(self) -> bool:
        """It takes the height that is left."""
        return False

    def show_table(
        self,
        network: Trained,
        about: str,
        cells: Cells,
        rows_at: Callable[[int, int], Array] | None = None,
        *,
        saves: bool = True,
    ) -> None:
        self._network, self._rows_at = network, rows_at
        self._about.setText(about)
        self.save.setVisible(saves and bool(self._kind))
        self.grid.show_cells(cells)

    def _pick(self, index: QModelIndex) -> None:
        self._select(index.row(), index.column())

    def _select(self, line: int, place: int) -> None:
        if self._rows_at and len(rows := self._rows_at(line, place)):
            self._session.rows_picked.emit(rows)

    def _ask_to_save(self) -> None:
        network = self._network
        assert network

        def save(path: Path) -> None:
            with self._session.complaining(), in_english():
                export_table(network, self._kind, path)

        ask_to_save(
            self, tr("Save the table"), f"{Path(network.data.table.name).stem}.{self._kind}.csv", save
        )


class MapCard(FigureCard):
    """Widens one axis to the card's shape, so that the ground is not stretched."""

    _map: tuple[Plot, float] | None = None

    def show_map(self, plot: Plot, aspect: float) -> None:
        self._map = plot, aspect
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if self._map is None:
            return
        plot, aspect = self._map
        ranges, line = np.array([plot.x_range, plot.y_range]), self.fontMetrics().height()
        # About what the title, the legend and the axes leave.
        room = np.maximum([self.width() - 4.5 * line, self.height() - 6.5 * line], 1) / [aspect, 1]
        spans = np.ptp(ranges, axis=1)
        # Columns of unlike sizes are no ground, and are left to fill the card.
        if spans.max() < _MAX_ELONGATED * spans.min():
            ranges = ranges.mean(axis=1, keepdims=True) + np.outer(room * (spans / room).max(), [-0.5, 0.5])
        east, north = map(tuple, ranges.tolist())
        self.view.show_figure(replace(plot, x_range=east, y_range=north))


def choice(name: str, chosen: Callable[[], None], letters: int = 10) -> QComboBox:
    combo = named(QComboBox(), name, name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(letters)
    combo.activated.connect(chosen)
    return combo


def refill(combo: QComboBox, names: Sequence[str]) -> None:
    """The choice stays if it is still there. One name alone is no choice."""
    chosen = combo.currentText()
    combo.clear()
    combo.addItems(list(names))
    combo.setCurrentText(chosen)
    combo.setVisible(len(names) > 1)


def named_cells(table: Table, tint: Callable[[int, int], QColor | None] | None = None) -> Cells:
    """For a table whose first column names its lines."""
    cells = table_cells(replace(table, columns=table.columns[1:]), tint, digits=3)
    return replace(cells, row_name=table.columns[0].text, centred=True)


def count_cells(
    names: Sequence[str], labels: Sequence[str], counts: Array, right: Array, theme: Theme
) -> Cells:
    """A cross-table, in which each line's cell at `right` is the good one."""
    totals = np.maximum(counts.sum(axis=1), 1)

    def tint(line: int, place: int) -> QColor | None:
        share = counts[line, place] / totals[line]
        colour = theme.positive if place == right[line] else theme.danger
        return faint(colour, 0.12 + 0.3 * share) if share else None

    return Cells(
        labels,
        len(names),
        names.__getitem__,
        lambda line, place: int(counts[line, place]),
        tint,
        digits=0,
        centred=True,
    )


def show_profiles(page: TablePage, network: Trained, clusters: Clusters, theme: Theme) -> None:
    profiles, table = clusters.profiles, network.data.table
    means = table_cells(profiles)
    # How far each mean lies from that of all rows, in standard deviations.
    deviations = np.zeros((profiles.rows, len(profiles.columns)))
    for place, each in enumerate(profiles.columns):
        values = table.column(each.name).values[clusters.rows]
        if each.kind == "number" and (spread := values.std()):
            deviations[:, place] = (each.values - values.mean()) / spread

    def tint(line: int, place: int) -> QColor | None:
        deviation = deviations[line, place - 1] if place else 0
        return faint(theme.positive if deviation > 0 else theme.negative, 0.22 * min(abs(deviation), 2))

    cells = Cells(
        [tr("Rows"), *profiles.names],
        profiles.rows,
        clusters.names.__getitem__,
        lambda line, place: means.value(line, place - 1) if place else int(clusters.sizes[line]),
        tint,
        digits=4,
    )
    about = tr(
        "Each cluster's means: blue is above the whole table's, orange below. Click to select its rows."
    )
    page.show_table(network, about, cells, lambda line, _: clusters.members(line))


def show_agreement(page: TablePage, network: Trained, clusters: Clusters, theme: Theme) -> None:
    agreement = clusters.agreement
    assert agreement

    def rows_at(line: int, place: int) -> Array:
        return clusters.rows[(clusters.places == line) & ((agreement.places == place) | (place < 0))]

    counts = agreement.counts
    cells = count_cells(clusters.names, agreement.labels, counts, counts.argmax(axis=1), theme)
    about = tr("A row for each cluster, a column for each value of “{column}”.", column=agreement.column)
    page.show_table(network, about, cells, rows_at)


def show_areas(page: TablePage, network: Trained) -> None:
    zones = network.zones
    assert zones
    counts, shares = np.bincount(zones.of_row, minlength=len(zones.names)), list(zones.shares.values())

    def value(line: int, place: int) -> str | float:
        return (int(counts[line]), f"{shares[line]:.1%}", float(f"{zones.areas[line]:.3g}"))[place]

    headers = [tr("Rows"), tr("Share"), tr("km²") if zones.in_degrees else tr("Area")]
    cells = Cells(headers, len(shares), zones.names.__getitem__, value, digits=9, centred=True)
    about = tr("Each zone's share of the area that the rows enclose.")
    page.show_table(network, about, cells, lambda line, _: zones.rows[zones.of_row == line])

"""The Predict tab: predictions for typed rows, or for the rows of another file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QSizePolicy

from nnstudio.analysis.image_map import image_rows, maps_pixels, takes_images
from nnstudio.analysis.intervals.calibration import LEVELS, USUAL_LEVEL, predicts_numbers
from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.inputs import why_no_search
from nnstudio.analysis.prediction import Prediction
from nnstudio.analysis.spread import Spreads, has_spread, spreads_of
from nnstudio.data.images.files import IMAGE_SUFFIXES, is_image
from nnstudio.data.reading import SUFFIXES, ReadOptions, read_table, table_from_cells
from nnstudio.data.table import Table
from nnstudio.data.writing import write_csv
from nnstudio.gui.common.dialogs import ask_to_open, ask_to_save
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.predict.best_inputs import BestInputsDialog, LastSearch
from nnstudio.gui.predict.forecast import ForecastOrRows
from nnstudio.gui.predict.image_map import MapDialog
from nnstudio.gui.predict.scenario_card import ScenarioCard
from nnstudio.gui.predict.spread_card import SpreadCard
from nnstudio.gui.session.frame import Frame
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, boxed, button, card, column, named, row
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import Cells, EditableGrid, Grid, faint, table_cells
from nnstudio.support.files import replacing
from nnstudio.support.messages import Message, Problem, tr

_MAX_TYPED_ROWS = 10_000
# Every restart predicts every row, so a long file goes without the spread.
_MAX_SPREAD_ROWS = 2000
_NEW = ReadOptions(new_rows=True)


def _predicted(network: Trained, table: Table, level: float | None) -> Prediction:
    try:
        prediction = network.predict_table(table, level)
    except Problem as problem:
        if level is None:
            raise
        # Where only the intervals cannot be had, the predictions still stand.
        prediction = network.predict_table(table)
        prediction = replace(prediction, notes=(problem.message, *prediction.notes))
    for each in prediction.table.columns:
        each.text(0)  # A large file's cells are fetched at first sight, which must not hold up the window.
    return prediction


class TypedRows(EditableGrid):
    """Rows to type or paste into, always with a blank one at the end. Cells are kept by column name."""

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__(tr("Rows to predict"), Grid.CursorAction.MoveNext)
        self.rows: list[dict[str, str]] = []
        self.names: tuple[str, ...] = ()
        self._changed = changed
        self.setTabKeyNavigation(True)

    def show_rows(self) -> None:
        def value(line: int, place: int) -> str:
            return self.rows[line].get(self.names[place], "") if line < len(self.rows) else ""

        # Rows come by the ten, so that typing into the last one seldom disturbs the table.
        count = (len(self.rows) + 2) // 10 * 10 + 10
        current = self.currentIndex().row(), self.currentIndex().column()
        self.show_cells(
            Cells(self.names, count, lambda line: str(line + 1), value, edit=self._type, centred=True)
        )
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self.model().index(*current))

    def table(self) -> Table | None:
        lines = [line for line, cells in enumerate(self.rows) if any(cells.get(name) for name in self.names)]
        if not lines:
            return None
        cells = [[self.rows[line].get(name, "") for name in self.names] for line in lines]
        table = table_from_cells(self.names, cells, tr("the typed rows"), new_rows=True)
        return replace(table, lines=np.array(lines) + 1)

    def _put(self, line: int, place: int, text: str) -> None:
        self.rows += [{} for _ in range(line + 1 - len(self.rows))]
        self.rows[line][self.names[place]] = text.strip()

    def _type(self, line: int, place: int, text: str) -> None:
        self._put(line, place, text)
        self.show_rows()
        self._changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QGuiApplication.clipboard().text())
        elif event.matches(QKeySequence.StandardKey.Delete):
            for index in self.selectedIndexes():
                self._put(index.row(), index.column(), "")
        else:
            super().keyPressEvent(event)
            return
        self.show_rows()
        self._changed()

    def _paste(self, text: str) -> None:
        """Cells as a spreadsheet copies them. A first line of column names says where each belongs."""
        top, left = max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)
        separator = next((each for each in "\t;," if each in text and len(self.names) > 1), "\t")
        lines = [
            [cell.strip() for cell in line.split(separator)] for line in text.splitlines()[:_MAX_TYPED_ROWS]
        ]
        names = list(self.names[left:])
        if lines and set(self.names) & set(lines[0]):
            names = lines.pop(0)
        for line, cells in enumerate(lines, top):
            for name, cell in zip(names, cells, strict=False):
                if name in self.names:
                    self._put(line, self.names.index(name), cell)


class PredictTab(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.prediction: Prediction | None = None
        self._network: Trained | None = None
        self._file: Table | None = None
        self._job: Job | None = None
        self.typed, self.predictions = TypedRows(self._predict_typed), Grid(tr("Predictions"))
        self.notices = Notices(session)
        self._title = ShortLabel(tr("Predictions"), "subheading")
        self.from_file = button(tr("Predict a file…"), self._choose_file)
        self.map = button(tr("Map an image…"), self._map_image, "primary")
        self.last_search = LastSearch()
        self.best = button(tr("Find the best inputs…"), self._find_best)
        self.save = button(tr("Save as CSV…"), self._choose_destination)
        about = tr("Give each prediction a range that holds this share of new values.")
        self.level = named(QComboBox(), tr("Interval"), about)
        self.level.addItem(tr("No interval"), None)
        for level in LEVELS:
            self.level.addItem(tr("{level:g}% interval", level=100 * level), level)
        self.level.activated.connect(self._predict)
        headers = (
            row(ShortLabel(tr("Type or paste new rows"), "subheading"), self.map, self.best, self.from_file),
            row(self._title, self.level, self.save),
        )
        for header in headers:
            header.setStretch(0, 1)
        self.spread = SpreadCard(session, self.predictions)
        self.scenarios = ScenarioCard(session, self._choose_file, self._predict_typed)
        self._typing = card(headers[0], self.typed)
        predictions = column(headers[1], self.notices, self.predictions, grow=2)
        box = column(self.scenarios, self._typing, card(predictions), self.spread, spacing=10)
        for place, share in enumerate((8, 4, 7, 7)):
            box.setStretch(place, share)
        for grid in (self.typed, self.predictions):
            # The shares decide, and not the height that a table would like.
            grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            grid.setMinimumHeight(grid.verticalHeader().defaultSectionSize() * 3)
        self.ahead = ForecastOrRows(session, boxed(box))
        self.hold(self.ahead)

    def typed_rows(self) -> list[dict[str, str]]:
        return [dict(cells) for cells in self.typed.rows]

    def restore(self, rows: Any) -> None:
        """Begin with the rows that a project saved, or else with a sample's unknown cases."""
        sample, self._file, self._network = self.session.sample, None, None
        if not isinstance(rows, list) and sample and sample.unknown:
            table = read_table(sample.folder / sample.unknown)
            rows = [{each.name: each.text(line) for each in table.columns} for line in range(table.rows)]
        rows = [cells for cells in rows if isinstance(cells, dict)] if isinstance(rows, list) else []
        self.typed.rows = [{name: str(text) for name, text in cells.items()} for cells in rows]
        self.predictions.show_cells(Cells())
        self.scenarios.forget()
        self.last_search = LastSearch()
        self.refresh()

    def restore_level(self, level: Any) -> None:
        self.level.setCurrentIndex(
            LEVELS.index(level) + 1 if isinstance(level, float) and level in LEVELS else 0
        )

    def show_frame(self, frame: Frame | None) -> None:
        network = frame.network if frame else None
        self.show_page(network is not None, self.why_empty())
        if network is not self._network:
            self._network = network
            if network:
                self.map.setVisible(maps_pixels(network))
                self.best.setVisible(not maps_pixels(network) and why_no_search(network) is None)
                self.level.setVisible(predicts_numbers(network))
                # A row's other cells, such as its name or the measured value, go along with it.
                others = [name for cells in self.typed.rows for name, text in cells.items() if text]
                self.typed.names = tuple(dict.fromkeys([*network.needed_columns, *others]))
                self.typed.show_rows()
                self._predict()

    def _predict_typed(self) -> None:
        self._file = None
        self.session.note_work()
        self._predict()

    def _map_image(self) -> None:
        if self._network:
            MapDialog(self, self.session, self._network).open()

    def _find_best(self) -> None:
        if self._network:
            level = self.level.currentData() or USUAL_LEVEL
            BestInputsDialog(self, self.session, self._network, level, self.last_search).open()

    def _choose_file(self) -> None:
        def predict_table(table: Table) -> None:
            self._file = table
            self._predict()

        network = self._network

        def read(path: Path) -> None:
            self.session.run_job(
                tr("Opening {file}…", file=path.name),
                lambda: image_rows(network, path) if network and is_image(path) else read_table(path, _NEW),
                predict_table,
                self._fail,
            )

        if network and takes_images(network):
            ask_to_open(
                self, tr("Predict a file"), tr("Images and tables"), [*IMAGE_SUFFIXES, *SUFFIXES], read
            )
        else:
            ask_to_open(self, tr("Predict a file"), tr("Tables"), list(SUFFIXES), read)

    def _predict(self) -> None:
        network = self._network
        self.session.abandon(self._job)
        self.scenarios.follow(network, self._file)
        self._typing.setVisible(self.scenarios.isHidden())
        try:
            table = self._file or self.typed.table()
        except Problem as problem:
            self._fail(problem.message)
            return
        self._title.setText(
            tr("Predictions for {file}", file=self._file.name) if self._file else tr("Predictions")
        )
        if network is None or table is None:
            self._show(None, [(Message("Type a row above, or choose a file."), "note")])
        else:
            spreads = has_spread(network) and table.rows <= _MAX_SPREAD_ROWS and self.scenarios.isHidden()
            level = self.level.currentData() if predicts_numbers(network) else None
            self._job = self.session.run_job(
                tr("Predicting…"),
                lambda: (_predicted(network, table, level), spreads_of(network, table) if spreads else None),
                self._show_predicted,
                self._fail,
            )

    def _show_predicted(self, predicted: tuple[Prediction, Spreads | None]) -> None:
        prediction, self.spread.spreads = predicted
        notes = [(note, "note") for note in (*prediction.interval_notes, *prediction.table.notes[:3])]
        self._show(prediction, [*((note, "warning") for note in prediction.notes), *notes])

    def _fail(self, message: Message) -> None:
        self._show(None, [(message, "problem")])

    def _show(self, prediction: Prediction | None, messages: list[tuple[Message, str]]) -> None:
        self.prediction = prediction
        self.notices.show_messages(messages)
        self.save.setEnabled(prediction is not None)
        if prediction is None:
            self.predictions.show_cells(Cells())
            self.spread.spreads = None
            self.spread.draw()
            return
        # The predictions go first here, where a wide table would push them out of sight.
        given = len(self._file.columns) if self._file else len(self.typed.names)
        own, predictions = prediction.table.columns[:given], prediction.table.columns[given:]
        needed, theme = self._network.needed_columns if self._network else (), theme_of(self)
        # The names of the inputs that are out of range can be long, so they follow the row's own words.
        ranges = predictions[-1:] if prediction.outside.any() else ()
        columns = (
            *(each for each in predictions if each not in ranges),
            *(each for each in own if each.name not in needed),
            *ranges,
            *(each for each in own if each.name in needed),
        )

        def tint(line: int, place: int) -> QColor | None:
            return (
                faint(theme.negative if prediction.outside[line] else theme.positive, 0.14)
                if columns[place] in predictions
                else None
            )

        self.predictions.show_cells(table_cells(replace(prediction.table, columns=columns), tint, digits=5))
        self.spread.draw()

    def _choose_destination(self) -> None:
        prediction = self.prediction

        def write(path: Path) -> None:
            assert prediction
            with replacing(path) as stream:
                write_csv(prediction.table, stream, bom=True)

        def chosen(path: Path) -> None:
            self.session.run_job(tr("Saving {file}…", file=path.name), lambda: write(path), lambda _: None)

        ask_to_save(self, tr("Save the predictions"), f"{self.session.file_stem}_predicted.csv", chosen)

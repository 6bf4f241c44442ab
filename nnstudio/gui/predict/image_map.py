"""Mapping an image with the trained network: the overlay, and each class's area."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QSlider, QWidget

from nnstudio.analysis.image_map import ImageMap, map_image
from nnstudio.analysis.network import Trained
from nnstudio.data.images.files import IMAGE_SUFFIXES
from nnstudio.gui.common.dialogs import Dialog, ask_to_open, ask_to_save
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, ShortLabel, boxed, button, column, named, row
from nnstudio.gui.widgets.picture import Picture
from nnstudio.gui.widgets.tables import Cells, Grid, faint
from nnstudio.support.messages import Message, tr

_PREVIEW_SIDE = 1200
# A sample that classifies pixels keeps an image to try under this name.
_SAMPLE_IMAGE = "to_map.png"


class MapDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, network: Trained) -> None:
        super().__init__(parent.window(), tr("Map an image"))
        self._session, self._network = session, network
        self._jobs: list[Job] = []
        self._path = Path()
        self.mapped: ImageMap | None = None
        self.picture = Picture(
            tr("The map"), tr("Choose an image like the one used for training."), QSize(420, 320)
        )
        self.areas, self.notices = Grid(tr("Areas")), Notices(session)
        self.areas.verticalHeader().hide()
        self._status = ShortLabel("", "muted")
        self.opacity = named(QSlider(Qt.Orientation.Horizontal), tr("Overlay"))
        self.opacity.setRange(0, 100)
        self.opacity.setValue(50)
        self.pixel_size = named(
            QDoubleSpinBox(maximum=100_000, suffix=" m"),
            tr("Pixel size"),
            tr("A pixel's side on the ground, to give the areas in square kilometres."),
        )
        self.pixel_size.setSpecialValueText(tr("Unknown"))
        form = QFormLayout()
        for field in (self.opacity, self.pixel_size):
            form.addRow(field.accessibleName(), field)
        self.opacity.valueChanged.connect(self._draw)
        self.pixel_size.valueChanged.connect(self._list_areas)
        self.save = button(tr("Save as PNG…"), self._choose_destination, "primary")
        side = boxed(
            column(
                row(button(tr("Choose an image…"), self._choose), self._status),
                self.areas,
                self.notices,
                form,
                row(STRETCH, button(tr("Close"), self.reject), self.save),
                spacing=10,
            )
        )
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 46)
        self.setLayout(row(self.picture, side, spacing=12, margin=12))
        self.resize(1000, 500)
        self.finished.connect(self._abandon)
        self._show(None)
        if session.sample and (session.sample.folder / _SAMPLE_IMAGE).is_file():
            self._map(session.sample.folder / _SAMPLE_IMAGE)

    def _abandon(self) -> None:
        while self._jobs:
            self._session.abandon(self._jobs.pop())

    def _choose(self) -> None:
        ask_to_open(self, tr("Map an image"), tr("Images"), list(IMAGE_SUFFIXES), self._map)

    def _map(self, path: Path) -> None:
        network, busy = self._network, tr("Mapping {file}…", file=path.name)
        self._abandon()
        self._path = path
        self._show(None)
        self._status.setText(busy)
        self._jobs.append(
            self._session.run_job(busy, lambda: map_image(network, path), self._show, self._fail)
        )

    def _fail(self, message: Message) -> None:
        self._status.setText("")
        self.notices.show_messages([(message, "problem")])

    def _show(self, mapped: ImageMap | None) -> None:
        self.mapped = mapped
        self._status.setText(self._path.name)
        self.save.setEnabled(mapped is not None)
        self.notices.show_messages([(note, "warning") for note in mapped.notes] if mapped else [])
        self._draw()
        self._list_areas()

    def _draw(self) -> None:
        self.picture.show_bytes(
            self.mapped.overlay(self.opacity.value() / 100, _PREVIEW_SIDE) if self.mapped else None
        )

    def _list_areas(self) -> None:
        if self.mapped is None:
            self.areas.show_cells(Cells())
            return
        table, colours = self.mapped.table(self.pixel_size.value() or None), self.mapped.colours.tolist()

        def value(line: int, place: int) -> str | float:
            return float(table.columns[place].values[line]) if place else table.columns[0].text(line)

        def tint(line: int, place: int) -> QColor | None:
            return None if place else faint("#" + bytes(colours[line]).hex(), 0.45)

        headers = (tr("Class"), tr("Pixels"), "%", "km²")[: len(table.columns)]
        self.areas.show_cells(Cells(headers, table.rows, value=value, tint=tint, digits=8))

    def _choose_destination(self) -> None:
        mapped, opacity = self.mapped, self.opacity.value() / 100
        assert mapped

        def write(path: Path) -> None:
            def saved(_: None) -> None:
                self._status.setText(tr("Saved {file}", file=path.name))

            busy = tr("Saving {file}…", file=path.name)
            self._jobs.append(
                self._session.run_job(busy, lambda: mapped.save(path, opacity), saved, self._fail)
            )

        ask_to_save(self, tr("Save the map"), f"{self._path.stem}_map.png", write)

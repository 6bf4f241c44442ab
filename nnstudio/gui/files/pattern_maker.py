"""Making patterns: paint blank grids, type characters or import images, and pick a network for them."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from nnstudio.data.images.patterns import Pattern, on_grid, pattern_table
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.figures import Blank, Stroke, Tile, Tiles
from nnstudio.engine.views.patterns import PatternModel
from nnstudio.gui.common.dialogs import Dialog, preferences
from nnstudio.gui.files.pattern_sources import character_ink, characters, image_ink, image_suffixes
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, boxed, button, column, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.gui.widgets.look import theme_of
from nnstudio.render.canvas import FigureView
from nnstudio.support.messages import Message, Problem, tr, translated

_MAX_PATTERNS = 100
_MAX_SIDE = 64
_BLANK, _TYPED, _IMAGES = range(3)
# The share of a cell that ink must cover. Thin strokes would be lost at a half.
_COVER = {_BLANK: 0.5, _TYPED: 0.4, _IMAGES: 0.5}

Drawing = tuple[str, Array]


class PatternMaker(Dialog):
    def __init__(self, parent: QWidget, session: Session, made: Callable[[Experiment], None]) -> None:
        super().__init__(parent, tr("Make patterns"))
        self._session = session
        self._reading: Job | None = None
        self._glyphs: dict[str, Array] = {}
        self._images: list[Drawing] = []
        # What was painted, by source, place and name. It takes the place of what that source gave.
        self._painted: dict[tuple[int, int, str], Array] = {}
        self._families = [each for each in FAMILIES if issubclass(each, PatternModel)]
        self.patterns: list[Pattern] = []

        self.source = named(Combo(), tr("Start from"))
        self.source.addItems([tr("Blank grids"), tr("Typed characters"), tr("Images")])
        self.source.setCurrentIndex(_TYPED)
        self.count = named(QSpinBox(minimum=1, maximum=_MAX_PATTERNS, value=4), tr("Patterns"))
        self.text = named(
            QLineEdit("ABCD", maxLength=_MAX_PATTERNS),
            tr("Characters"),
            tr("Letters, digits or Chinese characters. Each becomes a pattern."),
        )
        self.choose = named(button(tr("Choose images…"), self._choose_images), tr("Files"))
        self.across = named(QSpinBox(minimum=1, maximum=_MAX_SIDE, value=16), tr("Cells across"))
        self.down = named(QSpinBox(minimum=1, maximum=_MAX_SIDE, value=16), tr("Cells down"))
        self.model = named(
            Combo({each.name: translated(each.title) for each in self._families}), tr("Network")
        )
        self._form = QFormLayout()
        for field in (self.source, self.count, self.text, self.choose, self.across, self.down, self.model):
            self._form.addRow(field.accessibleName(), field)
        self._about, self.fault = label(kind="muted", wrap=True), label(kind="danger", wrap=True)
        side = boxed(column(self._form, self._about, self.fault, STRETCH, spacing=10))
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 36)

        self.view = named(FigureView(theme_of(parent)), tr("Preview"))
        self.view.setMinimumSize(520, 380)
        self.view.painted.connect(self._paint)
        self.use = self.lay_out(row(side, self.view, spacing=12), accept=tr("Use these patterns"))

        for signal in (
            *(each.valueChanged for each in (self.count, self.across, self.down)),
            *(each.currentIndexChanged for each in (self.source, self.model)),
            self.text.textChanged,
        ):
            signal.connect(self._refresh)
        self.accepted.connect(lambda: made(self._experiment()))
        self.finished.connect(lambda: session.abandon(self._reading))
        self._refresh()

    @property
    def _family(self) -> type[PatternModel]:
        return self._families[self.model.currentIndex()]

    def _experiment(self) -> Experiment:
        table = pattern_table(self.patterns, self._family.sides)
        settings = {"model": self._family.name, "inputs": table.names[1:]}
        return Experiment(table).with_values(settings | self._family.for_pictures)

    def _drawings(self) -> list[Drawing]:
        if self.source.currentIndex() == _BLANK:
            return [(str(number + 1), np.zeros((1, 1))) for number in range(self.count.value())]
        if self.source.currentIndex() == _IMAGES:
            return self._images
        typed = characters(self.text.text())
        self._glyphs |= {each: character_ink(each, self.font()) for each in typed if each not in self._glyphs}
        return [(each, self._glyphs[each]) for each in typed]

    def _refresh(self) -> None:
        source, shape = self.source.currentIndex(), (self.down.value(), self.across.value())
        for place, field in enumerate((self.count, self.text, self.choose)):
            self._form.setRowVisible(field, place == source)
        self._about.setText(translated(self._family.about))
        self.patterns, fault = [], ""
        try:
            self.patterns = [
                Pattern(name, on_grid(self._painted.get((source, place, name), ink), shape, _COVER[source]))
                for place, (name, ink) in enumerate(self._drawings())
            ]
            if self.patterns:
                pattern_table(self.patterns, self._family.sides)
        except Problem as problem:
            fault = str(problem)
        self.fault.setText(fault)
        self.use.setEnabled(bool(self.patterns) and not fault)
        tiles = tuple(
            Tile(each.cells * 1.0, each.name, colour=None, paintable=True) for each in self.patterns
        )
        nothing = Message("Choose some images.") if source == _IMAGES else Message("Type some characters.")
        self.view.show_figure(
            Tiles(tiles, hint=Message("click or drag to paint")) if tiles else Blank(nothing)
        )

    def _paint(self, stroke: Stroke) -> None:
        pattern = self.patterns[stroke.tile]
        cells = pattern.cells.astype(float)
        cells.flat[list(stroke.cells)] = stroke.on
        self._painted[self.source.currentIndex(), stroke.tile, pattern.name] = cells
        self._refresh()

    def _choose_images(self) -> None:
        dialog = QFileDialog(self, tr("Choose images"), str(preferences().value("folder", str(Path.cwd()))))
        dialog.setNameFilter(f"{tr('Images')} ({' '.join('*' + suffix for suffix in image_suffixes())})")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self._import([Path(name) for name in names]))
        dialog.open()

    def _import(self, paths: list[Path]) -> None:
        if len(paths) > _MAX_PATTERNS:
            self.fault.setText(tr("Choose at most {most} images.", most=_MAX_PATTERNS))
            return

        def show(images: list[Drawing]) -> None:
            self._images = images
            self._painted = {key: cells for key, cells in self._painted.items() if key[0] != _IMAGES}
            self._refresh()

        self._session.abandon(self._reading)
        self._reading = self._session.run_job(
            tr("Reading images…"),
            lambda: [(path.stem, image_ink(path)) for path in paths],
            show,
            lambda message: self.fault.setText(str(message)),
        )

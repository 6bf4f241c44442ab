"""The bar above the table, which overrules what the reader guessed."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from nnstudio.data.images.pixels import SIDES
from nnstudio.data.reading import ENCODINGS, OPTIONS_OF
from nnstudio.data.reading.dates import is_date
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.files.variable_picker import VariablePicker, variables_in
from nnstudio.gui.session.document import Source
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, boxed, button, column, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import tr


def _combo(title: str, choices: dict[Any, str], tip: str = "") -> Combo:
    return named(Combo({None: tr("Automatic")} | choices), title, tip)


class ReadingBar(QWidget):
    """A field for each of the `ReadOptions` that the open source takes."""

    def __init__(self, session: Session, files: ProjectFiles) -> None:
        super().__init__()
        self._session, self._files = session, files
        self.sheet = _combo(tr("Sheet"), {})
        self.encoding = _combo(tr("Encoding"), {name: name for name in ENCODINGS})
        self.header = _combo(tr("First row"), {True: tr("Names"), False: tr("Data")})
        self.samples = _combo(tr("Samples in"), {"rows": tr("Each row"), "columns": tr("Each column")})
        self.dates = _combo(
            tr("Dates"),
            {"day-first": tr("Day first"), "month-first": tr("Month first")},
            tr("How to read a date such as 01/02/2024."),
        )
        self.colour = _combo(tr("Shades"), {True: tr("Colour"), False: tr("Grey")})
        self.neighbourhood = _combo(
            tr("Neighbourhood"),
            {side: f"{side}×{side}" for side in SIDES},
            tr("The square of pixels from which the middle one is classified."),
        )
        self.pixels = _combo(
            tr("Pixels taken"), {count: f"{count:,}" for count in (500, 2000, 10_000, 50_000, 200_000)}
        )
        self.cells, self.image_size = (QLineEdit(placeholderText=tr("Automatic")) for _ in range(2))
        named(self.cells, tr("Cells"), tr("A range such as A3:G27."))
        named(self.image_size, tr("Image size"), tr("Width and height in pixels, such as 16x16."))
        self.variables = named(button("", self._pick_variables), tr("Variables"))
        self.variables.setStyleSheet("padding: 0")
        self._fields: dict[str, QWidget] = {
            "variables": self.variables,
            "sheet": self.sheet,
            "encoding": self.encoding,
            "header": self.header,
            "samples": self.samples,
            "dates": self.dates,
            "cell_range": self.cells,
            "size": self.image_size,
            "neighbourhood": self.neighbourhood,
            "pixels": self.pixels,
            "colour": self.colour,
        }
        self._boxes: dict[str, QWidget] = {}
        box = row(spacing=8)
        for name, field in self._fields.items():
            self._boxes[name] = boxed(column(ShortLabel(field.accessibleName(), "muted"), field, spacing=2))
            box.addWidget(self._boxes[name], 1)
            self._boxes[name].hide()
            field.setMinimumWidth(36)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            if isinstance(field, Combo):
                field.activated.connect(partial(self._entered, name))
            elif isinstance(field, QLineEdit):
                field.editingFinished.connect(partial(self._entered, name))
        self.setLayout(box)
        session.edited.connect(self._refresh)
        session.complained.connect(self._refresh)

    @property
    def _source(self) -> Source | None:
        return self._session.version.source if self._session.version else None

    def _refresh(self) -> None:
        source = self._source
        self.setVisible(source is not None)
        if source is None:
            return
        self.sheet.offer({sheet: sheet or tr("Automatic") for sheet in (None, *source.outline.sheets)})
        table = self._session.experiment.table
        shown = set(OPTIONS_OF[source.outline.kind]) - (set() if source.path else {"encoding"})
        # Dates whose order is in doubt were kept as text.
        if not any(each.kind == "date" or any(map(is_date, each.labels[:3])) for each in table.columns):
            shown.discard("dates")
        for name, field in self._fields.items():
            self._boxes[name].setVisible(name in shown)
            value = getattr(source.options, name)
            if isinstance(field, Combo):
                field.setCurrentIndex(0 if value is None else field.findData(value))
            elif isinstance(field, QLineEdit):
                field.setText(value or "")
        self.variables.setFixedHeight(self.samples.sizeHint().height())
        self.variables.setText(", ".join(self._variables(source)).replace("&", "&&") + " …")

    def _variables(self, source: Source) -> tuple[str, ...]:
        return source.options.variables or variables_in(self._session.experiment.table, source.outline)

    def _pick_variables(self) -> None:
        if source := self._source:
            picker = VariablePicker(self, source.outline, self._variables(source), source.options)
            picker.accepted.connect(lambda: self._files.read_again(picker.options()))
            picker.open()

    def _entered(self, name: str, _index: int = 0) -> None:
        field: Any = self._fields[name]
        value: Any = field.currentData() if isinstance(field, Combo) else field.text().strip() or None
        if (source := self._source) and value != getattr(source.options, name):
            self._files.read_again(replace(source.options, **{name: value}))

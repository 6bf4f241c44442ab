"""The form that asks for the best inputs: the aims, each input's bounds, and the constraints."""

from typing import Any

import numpy as np
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.inputs import Range, training_range
from nnstudio.analysis.optimising.request import Aim, Request
from nnstudio.gui.widgets import STRETCH, ShortLabel, column, label, named, row, scrolled
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import tr


class AimRow(QWidget):
    def __init__(self, names: list[str], *, is_optional: bool) -> None:
        super().__init__()
        kinds = {"maximise": tr("Maximise"), "minimise": tr("Minimise"), "reach": tr("Reach")}
        self.kind = named(Combo(({"": tr("No second aim")} if is_optional else {}) | kinds), tr("Aim"))
        about = tr("Choose a column, or type a formula such as 2*a + b.")
        self.of = named(Combo({name: name for name in names}), tr("Column or formula"), about)
        self._line = QLineEdit()
        self.of.type_into(self._line)
        self.of.setCurrentIndex(min(int(is_optional), len(names) - 1))
        self.value = named(QLineEdit(placeholderText=tr("Value")), tr("Value"))
        self.value.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 10)
        box = row(self.kind, self.of, self.value)
        box.setStretch(0, 2)
        box.setStretch(1, 3)
        self.setLayout(box)
        for combo in (self.kind, self.of):
            combo.currentIndexChanged.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        self.of.setVisible(bool(self.kind.currentData()))
        # A long name shows its beginning.
        self._line.setCursorPosition(0)
        self.value.setVisible(self.kind.currentData() == "reach")

    def aim(self) -> Aim | None:
        kind = self.kind.currentData()
        return Aim(kind, self.of.currentText(), self.value.text()) if kind else None


class InputRow:
    """An empty box stands for the end of the training range, which it shows in grey."""

    def __init__(self, trained: Range, grid: QGridLayout) -> None:
        self.name, self._trained, line = trained.name, trained, grid.rowCount()
        modes = {"vary": tr("Any number"), "whole": tr("Whole numbers"), "fix": tr("Fix")}
        if trained.labels or trained.is_whole:
            labels = trained.labels or ("0", "1")
            modes = {"vary": tr("Any")} | {f"={each}": each for each in labels}
        elif trained.kind == "date":
            modes = {"fix": modes["fix"]}
        self.mode = named(Combo(modes), self.name)
        self.low = named(QLineEdit(), tr("Lowest {name}", name=self.name))
        self.high = named(QLineEdit(), tr("Highest {name}", name=self.name))
        self.value = named(QLineEdit(placeholderText=tr("Value")), tr("Fixed {name}", name=self.name))
        self.low.setPlaceholderText(f"{trained.low:.6g}")
        self.high.setPlaceholderText(f"{trained.high:.6g}")
        if trained.kind == "date" and not trained.labels:
            self.value.setText(trained.column(np.array([trained.high])).text(0))
        grid.addWidget(named(ShortLabel(self.name), self.name, self.name), line, 0)
        for place, field in enumerate((self.mode, self.low, self.high), 1):
            grid.addWidget(field, line, place)
        grid.addWidget(self.value, line, 2, 1, 2)
        self.mode.currentIndexChanged.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        is_fixed = self.mode.currentData() == "fix"
        self.value.setVisible(is_fixed)
        for end in (self.low, self.high):
            end.setVisible(not is_fixed and not self._trained.is_whole)


class BestInputsForm(QWidget):
    def __init__(self, network: Trained) -> None:
        super().__init__()
        data, grid = network.data, QGridLayout()
        ranges = [training_range(network, name) for name in network.needed_columns]
        names = [f"p({each})" for each in data.classes] or list(data.output_names)
        names += [each.name for each in ranges if not each.labels and each.kind == "number"]
        self.aims = [AimRow(names, is_optional=False), AimRow(names, is_optional=True)]
        self.inputs = {each.name: InputRow(each, grid) for each in ranges}
        grid.setSpacing(4)
        for place, share in enumerate((5, 6, 3, 3)):
            grid.setColumnStretch(place, share)
        example = tr("One on each line, such as a + b <= 1. They may name inputs and predictions.")
        self.constraints = named(QPlainTextEdit(placeholderText=example), tr("Constraints"))
        self.constraints.setTabChangesFocus(True)
        self.constraints.setFixedHeight(self.fontMetrics().height() * 3 + 16)
        about = tr("Keep as near to a training row as those lie to each other.")
        self.near_data = named(QCheckBox(tr("Stay near the data")), tr("Stay near the data"), about)
        area = scrolled(column(grid, STRETCH))
        parts = (
            *(label(tr("Aims"), "subheading"), *self.aims),
            *(label(tr("Inputs and their bounds"), "subheading"), area),
            *(label(tr("Constraints"), "subheading"), self.constraints, self.near_data),
        )
        self.setLayout(column(*parts, grow=parts.index(area)))

    def request(self, level: float) -> Request:
        bounds, fixed, whole = dict[str, Any](), dict[str, Any](), list[str]()
        for name, each in self.inputs.items():
            mode, ends = each.mode.currentData(), (each.low.text().strip(), each.high.text().strip())
            if mode == "fix" or mode.startswith("="):
                fixed[name] = each.value.text() if mode == "fix" else mode[1:]
            elif any(ends):
                bounds[name] = ends
            if mode == "whole":
                whole.append(name)
        aims = tuple(aim for each in self.aims if (aim := each.aim()))
        lines = tuple(line for line in self.constraints.toPlainText().splitlines() if line.strip())
        return Request(aims, bounds, fixed, lines, tuple(whole), self.near_data.isChecked(), level)

    def show_request(self, request: Request) -> None:
        """What was asked of an earlier network, as far as this one has the same columns."""
        if not all(name in self.inputs for name in (*request.bounds, *request.fixed)):
            return
        for own, aim in zip(self.aims, request.aims, strict=False):
            own.kind.setCurrentIndex(own.kind.findData(aim.kind))
            own.of.setEditText(aim.of)
            own.value.setText(aim.value)
        for name, each in self.inputs.items():
            modes = ["whole"] if name in request.whole else []
            if name in request.fixed:
                modes = [f"={request.fixed[name]}", "fix"]
                each.value.setText(request.fixed[name])
            each.mode.setCurrentIndex(max([0, *map(each.mode.findData, modes)]))
            if not each.low.isHidden():
                for line, text in zip((each.low, each.high), request.bounds.get(name, ()), strict=False):
                    line.setText(text)
        self.constraints.setPlainText("\n".join(request.constraints))
        self.near_data.setChecked(request.near_data)

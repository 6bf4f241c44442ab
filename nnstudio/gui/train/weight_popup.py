"""A small editor at a clicked weight: type it, freeze it or cut it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from nnstudio.engine.figures.interactions import Interaction, Reshape, WeightEdit
from nnstudio.gui.widgets import STRETCH, button, column, label, named, of_kind, row
from nnstudio.gui.widgets.fields import typed_number
from nnstudio.render.diagram import WeightAt
from nnstudio.support.messages import tr


class WeightPopup(QFrame):
    def __init__(
        self, parent: QWidget, weight: WeightAt, place: QPoint, send: Callable[[Interaction], None]
    ) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._weight, self._send = weight, send
        self.line = named(QLineEdit(f"{weight.value:.6g}"), weight.address)
        self.line.returnPressed.connect(self._enter)
        self._fault = label(tr("Type a number."), "danger")
        self._fault.hide()
        where = weight.address
        edits: list[tuple[str, Interaction]] = [
            (
                tr("Let it learn") if weight.frozen else tr("Freeze"),
                WeightEdit(where, frozen=not weight.frozen),
            ),
            (tr("Cut"), WeightEdit(where, 0.0, True)),
        ]
        if weight.removable_layer:
            edits.append((tr("Remove the layer"), Reshape(weight.removable_layer, "remove layer")))
        buttons = row(
            *(button(text, partial(self._finish, interaction)) for text, interaction in edits), STRETCH
        )
        self.setLayout(column(row(label(where, "strong"), self.line), self._fault, buttons, margin=8))
        of_kind(self, "popup").adjustSize()
        room = parent.screen().availableGeometry()
        self.move(min(place.x(), room.right() - self.width()), min(place.y(), room.bottom() - self.height()))
        self.show()
        self.line.selectAll()
        self.line.setFocus()

    def _enter(self) -> None:
        if not self.line.isModified():
            self.close()
        elif (value := typed_number(self.line.text())) is not None:
            self._finish(WeightEdit(self._weight.address, value))
        else:
            self._fault.show()

    def _finish(self, interaction: Interaction) -> None:
        self.close()
        self._send(interaction)

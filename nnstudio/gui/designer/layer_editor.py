"""The layers of a network, one row each: how many units, and their transfer function."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLineEdit

from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.training.weight_edits import NO_WEIGHT_EDITS, EditableWeights
from nnstudio.gui.designer.editors import Editor
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import button, clear, give_up_focus, icon_button, label, named, row, tooltip
from nnstudio.gui.widgets.fields import Combo
from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Spec

_NEW_LAYER_UNITS = 4


class LayerEditor(Editor):
    """Edits two settings together: those declared with the editors "layers" and "transfers"."""

    has_label = False

    def __init__(self, spec: Spec, session: Session, label_width: int) -> None:
        super().__init__(spec, session)
        entries = session.experiment.model.entries()
        self._transfer_setting = next(each.name for each, _ in entries if each.editor == "transfers")
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.setColumnMinimumWidth(0, label_width)
        self._grid.setColumnStretch(2, 1)
        self.sizes: list[QLineEdit] = []
        self.transfers: list[Combo] = []
        self._hidden: list[Any] = []
        self._names: list[str] = []

    def _build(self, depth: int) -> None:
        clear(self._grid)
        self.sizes, self.transfers = [], []
        for place in range(depth + 1):
            is_output = place == depth
            title = tr("Hidden {n}", n=place + 1) if depth > 1 else tr("Hidden layer")
            title = tr("Output layer") if is_output else title
            size = named(QLineEdit(), title, translated(self.spec.help))
            size.setEnabled(not is_output)
            size.setFixedWidth(self.fontMetrics().horizontalAdvance("000") + 18)
            size.editingFinished.connect(partial(self._resize, place))
            size.returnPressed.connect(give_up_focus)
            transfer = named(Combo(), tr("Transfer function of {layer}", layer=title))
            transfer.addItem(tr("Automatic"), "auto")
            for name, function in TRANSFERS.items():
                transfer.addItem(icon(f"transfer-{name}"), f"{name}:  {function.formula}", name)
            transfer.activated.connect(partial(self._choose, place))
            ending = row(transfer, spacing=0)
            if not is_output:
                remove = icon_button("close", tr("Remove this layer"), partial(self._remove, place))
                ending.addWidget(named(remove, tr("Remove {layer}", layer=title)))
            self._grid.addWidget(label(title, "muted"), place, 0)
            self._grid.addWidget(size, place, 1)
            self._grid.addLayout(ending, place, 2)
            self.sizes.append(size)
            self.transfers.append(transfer)
        self.add = button(tr("+ Add layer"), self._add, "link")
        self._grid.addLayout(row(self.add, None), depth + 1, 0, 1, 3)

    def show_value(self, value: Any, chosen: Any) -> None:
        names = self.session.experiment.values()[self._transfer_setting]
        sizes = value if value != "auto" else chosen if chosen != "auto" else (_NEW_LAYER_UNITS,)
        depth = len(names) - 1 if value == "auto" and names != "auto" else len(sizes)
        self._hidden = [*sizes, *[_NEW_LAYER_UNITS] * depth][:depth]
        self._names = list(names) if names != "auto" and len(names) == depth + 1 else ["auto"] * (depth + 1)
        if len(self.sizes) != depth + 1:
            self._build(depth)
        snapshot, resolved = self.session.snapshot, self.session.design.chosen.get(self._transfer_setting, ())
        outputs = snapshot.data.t.shape[1] if snapshot else ""
        for place, (size, transfer, name) in enumerate(
            zip(self.sizes, self.transfers, self._names, strict=True)
        ):
            units = str([*self._hidden, outputs][place])
            size.setPlaceholderText(units)
            if not size.isModified():
                size.setText("" if value == "auto" or place == depth else units)
            shown = resolved[place] if name == "auto" and len(resolved) == depth + 1 else name
            transfer.setCurrentIndex(transfer.findData(name))
            transfer.say(shown, grey=name == "auto")
            transfer.setToolTip(
                tooltip(f"{shown}(n) = {TRANSFERS[shown].formula}") if shown in TRANSFERS else ""
            )

    def _resize(self, place: int) -> None:
        if place < len(self._hidden) and (size := self.sizes[place]).isModified():
            size.setModified(False)
            hidden = [*self._hidden[:place], size.text() or self._hidden[place], *self._hidden[place + 1 :]]
            self._reshape({self.spec.name: "auto" if len(hidden) == 1 and not size.text() else hidden})

    def _choose(self, place: int, _: int) -> None:
        names = [*self._names[:place], self.transfers[place].currentData(), *self._names[place + 1 :]]
        self.entered.emit({self._transfer_setting: names}, None)

    def _add(self) -> None:
        like = self._names[-2] if self._hidden else "auto"
        names = [*self._names[:-1], like, self._names[-1]]
        self._reshape({self.spec.name: [*self._hidden, _NEW_LAYER_UNITS], self._transfer_setting: names})

    def _remove(self, place: int) -> None:
        hidden, names = ([*items[:place], *items[place + 1 :]] for items in (self._hidden, self._names))
        self._reshape({self.spec.name: hidden, self._transfer_setting: names})

    def _reshape(self, changes: dict[str, Any]) -> None:
        """Weights that were set by hand belonged to the old shape."""
        is_hand_set = isinstance(self.session.experiment.model, EditableWeights)
        self.entered.emit(changes | (NO_WEIGHT_EDITS if is_hand_set else {}), None)

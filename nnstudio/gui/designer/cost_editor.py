"""A cost for each class of the target."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit

from nnstudio.gui.designer.editors import Editor
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, clear, column, give_up_focus, label, named, row
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Spec

_MAX_CLASSES = 30


class CostEditor(Editor):
    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.lines: dict[str, QLineEdit] = {}
        self._classes: tuple[str, ...] | None = None
        self._box = column(spacing=4)
        self.setLayout(self._box)

    def _build(self, classes: tuple[str, ...]) -> None:
        clear(self._box)
        self._classes, self.lines = classes, {}
        for name in classes:
            title = tr("Cost of missing {label}", label=name)
            line = self.lines[name] = named(QLineEdit(placeholderText="1"), title, translated(self.spec.help))
            line.editingFinished.connect(partial(self._commit, line))
            line.returnPressed.connect(give_up_focus)
            pair = row(ShortLabel(name), line)
            pair.setStretch(0, 1)
            pair.setStretch(1, 1)
            self._box.addLayout(pair)
        if not classes:
            self._box.addWidget(label(tr("For class labels only"), "muted", wrap=True))

    def show_value(self, value: Any, chosen: Any) -> None:
        snapshot = self.session.snapshot
        classes = snapshot.data.classes[:_MAX_CLASSES] if snapshot else ()
        if classes != self._classes:
            self._build(classes)
        for name, line in self.lines.items():
            if not line.isModified():
                line.setText(f"{value[name]:g}" if name in value else "")

    def _commit(self, line: QLineEdit) -> None:
        if line.isModified():
            line.setModified(False)
            self.enter({name: each.text() for name, each in self.lines.items() if each.text().strip()})

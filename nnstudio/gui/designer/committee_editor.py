"""The switch between the automatic committee and one network, with a line on what that means."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from nnstudio.gui.designer.editors import Editor
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import column, label, named
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Spec


class CommitteeEditor(Editor):
    """It is ticked only while a committee is trained, and absent where the table can have none."""

    has_label = False

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = named(QCheckBox(tr("Try a committee")), translated(spec.title), translated(spec.help))
        self.field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field.clicked.connect(self._switch)
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(self.field, self.note, spacing=2))
        self.setFocusProxy(self.field)

    def _switch(self, is_on: bool) -> None:
        self.entered.emit(
            self.session.experiment.model.for_committee() if is_on else {self.spec.name: False}, None
        )

    def show_value(self, value: Any, chosen: Any) -> None:
        session, changes = self.session, self.session.experiment.model.for_committee()
        self.setVisible(session.design.suits_committee and not session.lesson)
        self.field.setChecked(not changes)
        if not changes:
            self.note.setText(
                tr("It is weighed against the small network below. Set any value to train one network.")
            )
        elif changes.keys() == {self.spec.name}:
            self.note.setText(tr("One network is trained."))
        else:
            self.note.setText(tr("One network, as you set it. Ticking makes it all automatic again."))

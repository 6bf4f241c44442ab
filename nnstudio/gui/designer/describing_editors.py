"""Choosing the columns that describe the rows: their known label, subject, time and place on a map."""

from typing import Any

from nnstudio.gui.designer.editors import ColumnEditor, Editor
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import column, named
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import listed, tr, translated
from nnstudio.support.settings import Spec


def _offer(field: Combo, names: list[str], value: str) -> None:
    field.clear()
    field.addItem(tr("Automatic"), "auto")
    field.addItem(tr("None"), "none")
    for name in names:
        field.addItem(name, name)
    field.setCurrentIndex(field.findData(value))


class FoundColumnEditor(ColumnEditor):
    """A column that is looked for, unless the user names one or none."""

    def show_value(self, value: Any, chosen: Any) -> None:
        _offer(self.field, list(self.session.experiment.table.names), value)
        found = {}
        if roles := self.session.design.column_roles:
            found = {"label": roles.label, "subjects": roles.subject, "time": listed(roles.clock)}
        self.field.say(found.get(self.spec.name) or tr("None"), grey=value == "auto")


class CoordinatesEditor(Editor):
    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self._names: list[str] = []
        self._pair: tuple[str, ...] = ()
        self.east, self.north = (
            named(Combo(), name, translated(spec.help)) for name in (tr("East"), tr("North"))
        )
        self.east.activated.connect(lambda: self._pick(0, self.east))
        self.north.activated.connect(lambda: self._pick(1, self.north))
        self.setLayout(column(self.east, self.north, spacing=4))

    def _pick(self, axis: int, field: Combo) -> None:
        name = field.currentData()
        if field.currentIndex() < 2:
            self.enter(name)
            return
        # Until the other is chosen too, the next column stands in for it.
        place = self._names.index(name) + 1
        others = [*self._pair[1 - axis : 2 - axis], *self._pair, *self._names[place:], *self._names]
        other = next((each for each in others if each != name), name)
        self.enter([other, name] if axis else [name, other])

    def show_value(self, value: Any, chosen: Any) -> None:
        column_roles, table = self.session.design.column_roles, self.session.experiment.table
        self._pair = column_roles.coordinates if column_roles else ()
        self._names = [each.name for each in table.columns if each.kind == "number"]
        for field, name in zip((self.east, self.north), self._pair or ("", ""), strict=True):
            _offer(field, self._names, "auto" if value == "auto" else name or "none")
            field.say(name or tr("None"), grey=value == "auto")
        self.north.setVisible(bool(self._pair))

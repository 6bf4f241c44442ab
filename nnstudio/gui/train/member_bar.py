"""Picks the member of a committee whose weights are on show."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from nnstudio.engine.layered.members import MemberNetwork, has_members, members_of
from nnstudio.engine.numerics.transfer import ALL_TRANSFERS
from nnstudio.engine.training.model import Snapshot
from nnstudio.engine.views.members import member_titles
from nnstudio.gui.widgets import column, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import tr


class MemberBar(QWidget):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wanted = ""
        self.field, self.layers = named(Combo(), tr("Member")), label(kind="muted", wrap=True)
        self.field.setFixedWidth(self.fontMetrics().height() * 20)
        self.field.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.field.activated.connect(self._pick)
        about = label(
            tr("The prediction is the sum of each member's output times its share."), "muted", wrap=True
        )
        self.setLayout(column(row(self.field, about, spacing=10, grow=1), self.layers))

    def _pick(self) -> None:
        self._wanted = self.field.currentData()
        self.picked.emit()

    def member_of(self, snapshot: Snapshot[Any], *, moving: bool) -> MemberNetwork | None:
        """The one that was picked. Until then, that of the largest share whenever the shares are at rest."""
        members = members_of(snapshot.model, snapshot.weights) if has_members(snapshot.model) else ()
        self.setVisible(bool(members))
        if not members:
            return None
        names = [each.name for each in members]
        if names != [self.field.itemData(place) for place in range(self.field.count())]:
            self.field.offer(dict.fromkeys(names, ""))
        self.field.rename(member_titles(snapshot))
        if self._wanted in names:
            place = names.index(self._wanted)
        else:
            place = (
                self.field.currentIndex()
                if moving
                else members.index(max(members, key=lambda each: each.share))
            )
        if place != self.field.currentIndex():
            self.field.setCurrentIndex(place)
        member = members[place]
        transfers = [layer.transfer for layer in member.layers]
        formulas = (f"{name}(n) = {ALL_TRANSFERS[name].formula}" for name in dict.fromkeys(transfers))
        self.layers.setText(
            f"{'-'.join(map(str, member.sizes))}:  {' → '.join(transfers)}\n{';   '.join(formulas)}"
        )
        return member

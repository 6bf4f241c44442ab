"""The Weights tab: every array as a table, with the scaling that must go with it."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from nnstudio.data.preparing.coding import Coding
from nnstudio.engine.figures.interactions import WeightEdit
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import Block, side_by_side
from nnstudio.engine.training.weight_edits import EditableWeights, kept_as_start, with_weight_edits
from nnstudio.engine.views.members import member_blocks
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.session.frame import Frame
from nnstudio.gui.session.session import Session
from nnstudio.gui.train.member_bar import MemberBar
from nnstudio.gui.widgets import boxed, button, card, clear, column, label, row, scrolled
from nnstudio.gui.widgets.fields import typed_number
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import Cells, Grid, faint
from nnstudio.support.messages import Message, tr

_MAX_ROWS = 12
# Tables are slow to paint and nobody reads sixty a second.
_FRAMES_BETWEEN = 15


def _address(group: list[Block], line: int, place: int) -> str:
    first = group[0]
    if place < len(first.column_names):
        return address(first.name, *(line, place)[: first.values.ndim])
    return address(group[place - len(first.column_names) + 1].name, line)


def _scaling_block(name: str, title: Message, coding: Coding | None) -> list[list[Block]]:
    if coding is None or not (coding.scaling.offset.any() or (coding.scaling.gain != 1).any()):
        return []
    values = np.column_stack([coding.scaling.offset, coding.scaling.gain])
    return [[Block(name, title, values, coding.unit_names, (tr("offset"), tr("gain")))]]


class WeightsTab(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.grids: list[Grid] = []
        self._built_for: object = None
        self._weights: list[list[Block]] = []
        self._frozen: set[str] = set()
        self._skipped = 0
        self._shown_for: object = None
        self._box = column(spacing=10)
        self.members = MemberBar()
        self.members.picked.connect(self._show_member)
        self.hold(boxed(column(self.members, scrolled(self._box), spacing=10, grow=1)))

    def _show_member(self) -> None:
        self._shown_for = None
        self.refresh()

    def show_frame(self, frame: Frame | None) -> None:
        snapshot = frame.snapshot if frame else None
        self.show_page(snapshot is not None, self.why_empty())
        if frame is None or snapshot is None:
            return
        self._skipped = (self._skipped + 1) % _FRAMES_BETWEEN
        is_hurried = frame.playing and self.session.speed > 10
        if is_hurried and self._skipped and self._shown_for is frame.design:
            return
        self._shown_for, model = frame.design, snapshot.model
        member = self.members.member_of(snapshot, moving=frame.playing)
        blocks = (
            member_blocks(member, snapshot.data) if member else model.blocks(snapshot.weights, snapshot.data)
        )
        weights = self._weights = side_by_side(blocks)
        groups = [
            *weights,
            *_scaling_block("inputs", Message("Input scaling: (raw − offset) × gain"), snapshot.data.inputs),
            *_scaling_block(
                "targets", Message("Target scaling: (raw − offset) × gain"), snapshot.data.targets
            ),
        ]
        is_editable = isinstance(snapshot.model, EditableWeights)
        self._frozen = set(snapshot.model.frozen if isinstance(snapshot.model, EditableWeights) else ())
        if (outline := ([str(group[0].title) for group in groups], is_editable)) != self._built_for:
            self._built_for = outline
            self._build(*outline)
        for place, (grid, group) in enumerate(zip(self.grids, groups, strict=True)):
            grid.show_cells(self._cells(group, is_weight=place < len(weights), is_editable=is_editable))
            grid.fit_height(_MAX_ROWS)

    def _build(self, titles: list[str], is_editable: bool) -> None:
        clear(self._box)
        hint = (
            tr("One row for each unit. Double-click a weight to change it. Grey ones are frozen.")
            if is_editable
            else tr("One row for each unit.")
        )
        holds = {tr("Freeze"): (None, True), tr("Cut"): (0.0, True), tr("Let it learn"): (None, False)}
        buttons = (
            [button(text, partial(self._hold, text, *hold)) for text, hold in holds.items()]
            if is_editable
            else []
        )
        if is_editable:
            tip = tr("Make these the initial weights, to train them further on other rows.")
            buttons.append(button(tr("Start from these"), self._keep, tip=tip))
        top = row(label(hint, "muted", wrap=True), *buttons, grow=0)
        self._box.addLayout(top)
        self.grids = [Grid(title) for title in titles]
        for title, grid in zip(titles, self.grids, strict=True):
            self._box.addWidget(card(label(title, "subheading", wrap=True), grid))
        self._box.addStretch(1)

    def _cells(self, group: list[Block], *, is_weight: bool, is_editable: bool) -> Cells:
        first, theme = group[0], theme_of(self)
        values = np.column_stack([block.values for block in group])
        largest = float(np.abs(values).max()) or 1

        def tint(line: int, place: int) -> QColor:
            value, where = values[line, place], _address(group, line, place)
            if {where, where.partition("[")[0]} & self._frozen:
                return faint(theme.muted, 0.35)
            return faint(theme.positive if value > 0 else theme.negative, min(0.45 * abs(value) / largest, 1))

        return Cells(
            [name for block in group for name in block.column_names],
            len(first.row_names),
            first.row_names.__getitem__,
            lambda line, place: float(values[line, place]),
            tint if is_weight else None,
            partial(self._edit, group) if is_weight and is_editable else None,
        )

    def _edit(self, group: list[Block], line: int, place: int, text: str) -> None:
        models = self.session.experiment.model, self.session.snapshot and self.session.snapshot.model
        if not all(isinstance(each, EditableWeights) for each in models):
            # A cell that was left open reports its text when another model's tables replace it.
            return
        where = _address(group, line, place)
        if (value := typed_number(text)) is not None:
            self._interact([WeightEdit(where, value)], tr("Set {weight}", weight=where))
        else:
            self.session.complained.emit(
                Message("A weight must be a number, and “{text}” is not.", text=text)
            )

    def _hold(self, text: str, value: float | None, frozen: bool) -> None:
        chosen = [
            _address(group, index.row(), index.column())
            for grid, group in zip(self.grids, self._weights, strict=False)
            for index in grid.selectedIndexes()
        ]
        if chosen:
            self._interact([WeightEdit(where, value, frozen) for where in chosen], text)
        else:
            self.session.complained.emit(Message("Select some weights in the tables first."))

    def _keep(self) -> None:
        self.session.edit_shown(kept_as_start, tr("Start from these"))

    def _interact(self, edits: list[WeightEdit], text: str) -> None:
        self.session.edit_shown(lambda now, shown: with_weight_edits(now, shown, *edits), text)

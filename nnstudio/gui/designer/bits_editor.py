"""The conversion of numbers to bits, a line for each column."""

import re
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLineEdit

from nnstudio.data.bits import Rule, midway, rule_text, thirds
from nnstudio.engine.training.binary import Binarising
from nnstudio.gui.designer.editors import Editor
from nnstudio.gui.session.roles import columns_in
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, clear, column, give_up_focus, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import Problem, tr, translated
from nnstudio.support.settings import Spec

_PAGE = 4
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)


def _typed_rule(text: str) -> Any:
    """Text that is no rule goes on as it is, for the setting to refuse."""
    numbers = [float(each) for each in _NUMBER.findall(text.replace("−", "-"))]
    words = _NUMBER.sub("", text.replace("−", "-")).strip(" ,，;")
    if words in (str(rule_text("levels")), "levels"):
        return "levels"
    if len(numbers) == 1 and words in ("", ">", tr("on above {threshold}", threshold="").strip()):
        return numbers[0]
    return numbers if numbers and words in ("", tr("cut at {cuts}", cuts="").strip()) else text


class BitsEditor(Editor):
    has_label = False

    def __init__(self, spec: Spec, session: Session, label_width: int) -> None:
        super().__init__(spec, session)
        self._rules: dict[str, Rule] = {}
        self._label_width = label_width
        self.fields: dict[str, Combo] = {}
        self._title = named(label(translated(spec.title), "muted"), tr("To bits"), translated(spec.help))
        self._title.setFixedWidth(label_width)
        self.pages = named(Combo(), tr("Converted columns"), translated(spec.help))
        self.pages.activated.connect(self._turn)
        self._page = 0
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self.setLayout(column(row(self._title, self.pages, spacing=4), self._grid, spacing=4))

    def show_value(self, value: Any, chosen: Any) -> None:
        experiment = self.session.experiment
        assert isinstance(experiment.model, Binarising)
        try:
            self._rules = experiment.model.bit_rules(experiment.table, columns_in(self.session, "inputs"))
        except Problem:
            self._rules = {}  # The designer shows it, with its remedy.
        names = list(self._rules)
        self.setVisible(value != "none")
        self.pages.clear()
        for first in range(0, len(names), _PAGE):
            last = min(first + _PAGE, len(names))
            text = tr("{first}–{last} of {count}", first=first + 1, last=last, count=len(names))
            self.pages.addItem(text if len(names) > _PAGE else tr("By column"), first)
        self.pages.addItem(tr("None"), None)
        self._page = min(self._page, max(self.pages.count() - 2, 0))
        self.pages.setCurrentIndex(self._page)
        self._show_page()

    def _turn(self, page: int) -> None:
        if self.pages.currentData() is None:
            self.enter("none")
        else:
            self._page = page
            self._show_page()

    def _show_page(self) -> None:
        names = list(self._rules)[self._page * _PAGE :][:_PAGE]
        if names != list(self.fields):
            self.fields = {}
            clear(self._grid)
            for line, name in enumerate(names):
                self.fields[name] = self._add_line(line, name)
        for name, field in self.fields.items():
            values = self.session.experiment.table.column(name).values
            # A large table's suggestions need only a sample of it.
            values = values[values == values][:: len(values) // 10_000 + 1]
            offers: list[Rule] = [midway(values), thirds(values), "levels"] if len(values) else []
            field.clear()
            field.addItems([*(str(rule_text(rule)) for rule in offers), tr("as it is")])
            field.setEditText(str(rule_text(self._rules[name])))

    def _add_line(self, line: int, name: str) -> Combo:
        title, field, typed = named(ShortLabel(name), name, name), Combo(), QLineEdit()
        title.setIndent(8)
        self._grid.setColumnMinimumWidth(0, self._label_width)
        field.type_into(typed)
        field.activated.connect(partial(self._commit, name))
        typed.editingFinished.connect(partial(self._commit, name))
        typed.returnPressed.connect(give_up_focus)
        tip = tr("Pick a rule, or type one number for a threshold or several for bands.")
        self._grid.addWidget(title, line, 0)
        self._grid.addWidget(named(field, tr("Bits of {column}", column=name), tip), line, 1)
        return field

    def _commit(self, name: str, *_: object) -> None:
        if name not in self.fields or name not in self._rules:
            return
        text = self.fields[name].currentText().strip()
        if text != str(rule_text(self._rules[name])):
            own = self.session.experiment.values()[self.spec.name]
            rules = (own if isinstance(own, dict) else {}) | self._rules | {name: _typed_rule(text)}
            if text in ("", tr("as it is")):
                del rules[name]
            self.enter(rules or "none")

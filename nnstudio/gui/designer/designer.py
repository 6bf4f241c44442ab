"""The model designer: Data, Network and Training, with any problem pinned below them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QListWidgetItem, QWidget

from nnstudio.engine.families import FAMILIES
from nnstudio.engine.training.weight_edits import EditableWeights
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.designer.form import Form, field_grid
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import (
    STRETCH,
    ShortLabel,
    boxed,
    button,
    card,
    column,
    label,
    named,
    row,
    scrolled,
    tooltip,
)
from nnstudio.gui.widgets.fields import SearchCombo
from nnstudio.support.messages import Message, Remedy, tr, translated

_MAX_NOTICES = 3


class ModelPicker(SearchCombo):
    """The models by what they do. The old toolbox's names find them too."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        named(self, tr("Model"))
        self.search.setPlaceholderText(tr("Search, by toolbox name too"))
        for group in dict.fromkeys(family.group for family in FAMILIES):
            heading = QListWidgetItem(translated(group), self.choices)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            for family in (family for family in FAMILIES if family.group == group):
                toolbox = f"  ({family.toolbox[0]})" if family.toolbox else ""
                item = QListWidgetItem(f"    {translated(family.title)}{toolbox}", self.choices)
                item.setData(Qt.ItemDataRole.UserRole, family.name)
                item.setData(self.SEARCH_WORDS, " ".join([family.name, *family.toolbox, translated(group)]))
                item.setToolTip(tooltip(translated(family.about)))
        self.choices.itemClicked.connect(self._pick)
        self.choices.itemActivated.connect(self._pick)
        session.edited.connect(self._refresh)

    def _pick(self, item: QListWidgetItem) -> None:
        if name := item.data(Qt.ItemDataRole.UserRole):
            self.popup.hide()
            self._session.choose_model(name)

    def _refresh(self) -> None:
        model = self._session.experiment.model
        self.say(translated(model.title))
        self.setToolTip(tooltip(translated(model.about)))


class Designer(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.forms = {
            "data": Form(session, "data"),
            "network": Form(session, "network"),
            "training": Form(session, "training"),
        }
        self.picker, self.notices = ModelPicker(session), Notices(session)
        self._file, self._size = ShortLabel(kind="muted"), ShortLabel(kind="muted")
        model = field_grid(self)
        model.addWidget(label(tr("Model"), "muted"), 0, 0)
        model.addWidget(self.picker, 0, 1)
        self._model, self._model_name = boxed(model), label(wrap=True)
        self._shows_all = False
        self.all_settings = button("", lambda: self.show_all(not self._shows_all), "link")
        data, network, training = self.forms.values()

        def section(title: str, form: Form, *parts: QWidget | QLayout) -> QWidget:
            return card(column(row(label(title, "heading"), STRETCH, form.more), *parts, form, spacing=4))

        self._training = section(tr("3  Training"), training)
        cards = column(
            section(tr("1  Data"), data, self._file),
            section(tr("2  Network"), network, self._model_name, self._size, self._model),
            self._training,
            row(self.all_settings, STRETCH),
            label(tr("Grey values were chosen for you."), "muted", wrap=True),
            STRETCH,
            spacing=8,
        )
        self._area = scrolled(cards)
        self.setLayout(column(self._area, self.notices, spacing=8, grow=0))
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("n") * 37)
        session.opened.connect(lambda: self._area.ensureVisible(0, 0))
        session.opened.connect(lambda: self.show_all(False))
        session.lesson_changed.connect(self._limit)
        session.edited.connect(self._hide_empty)
        session.designed.connect(self._describe)
        session.framed.connect(self._warn)

    def show_all(self, shows_all: bool) -> None:
        """Every setting, or only the lesson's controls."""
        self._shows_all = shows_all
        self._limit()

    def _limit(self) -> None:
        controls = self._session.lesson.controls if self._session.lesson else ()
        only = () if self._shows_all else controls
        for form in self.forms.values():
            form.limit_to(only)
        self._model.setVisible(not only or "model" in only)
        self._model_name.setVisible(self._model.isHidden())
        text = tr("Show all settings") if only else tr("Show only the lesson's settings")
        named(self.all_settings, text).setText(text)
        self.all_settings.setVisible(bool(controls))
        self._hide_empty()

    def _hide_empty(self) -> None:
        self._training.setVisible(bool(self.forms["training"].editors))

    def _describe(self) -> None:
        table = self._session.experiment.table
        self._file.setText(tr("{file} · {rows} {rows:row|rows}", file=table.name, rows=table.rows))
        self._model_name.setText(translated(self._session.experiment.model.title))
        self._size.setText(str(self._session.design.size))

    def _warn(self) -> None:
        design, frame = self._session.design, self._session.frame
        warnings = [*(frame.findings if frame else ()), *design.advice]
        messages = (
            [(design.problem, "problem")] if design.problem else [(each, "warning") for each in warnings]
        )
        model = self._session.experiment.model
        if isinstance(model, EditableWeights) and (model.edits or model.frozen) and not design.problem:
            forget = Remedy(Message("Forget them"), {"edits": {}, "frozen": ()})
            messages.append((Message("Some weights are set or frozen by hand.", remedy=forget), "note"))
        self.notices.show_messages(messages[:_MAX_NOTICES])

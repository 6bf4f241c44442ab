"""Writing a lesson beside the live window. Each change goes straight into the session, and can be undone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.lessons.capture import OnShow, present_moment, present_scene
from nnstudio.gui.lessons.fields import ProseField, TryCard, usual_label
from nnstudio.gui.lessons.player import Player
from nnstudio.gui.session.authoring import revise, revise_try
from nnstudio.gui.session.roles import entries_of
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, button, clear, column, give_up_focus, label, named, row, scrolled
from nnstudio.lessons.lesson import LONGEST_TITLE, MAX_TRIES, Lesson, Try
from nnstudio.support.messages import tr, translated


class LessonEditor(QWidget):
    finished = Signal()

    def __init__(
        self, session: Session, files: ProjectFiles, player: Player, shown: Callable[[], OnShow]
    ) -> None:
        super().__init__()
        self._session, self._player, self._shown = session, player, shown
        # While a field reports its own change, the fields are left as they are.
        self._is_typing = False
        self.cards: list[TryCard] = []
        self.fields: dict[str, QWidget] = {}
        self.controls: dict[str, QCheckBox] = {}
        self._box = column(spacing=8)
        self._area = scrolled(self._box)
        hand_out = button(
            tr("Hand out…"), files.hand_out, tip=tr("Save one file that opens as this lesson, at its start.")
        )
        self.setLayout(
            column(row(button(tr("Done"), self.finished.emit, "primary"), STRETCH, hand_out), self._area)
        )
        session.lesson_changed.connect(self._build)
        self._build()

    @property
    def _lesson(self) -> Lesson:
        assert self._session.lesson
        return self._session.lesson.own_copy()

    def _build(self) -> None:
        if self._is_typing or not self._session.lesson:
            return
        lesson, box = self._lesson, self._box
        # Else the focus would pass from field to field as they go, and scroll the page.
        give_up_focus()
        clear(box)
        title = QLineEdit(lesson.title, maxLength=LONGEST_TITLE, cursorPosition=0)
        title.textEdited.connect(partial(self._type, "title"))
        self.fields = {"title": named(title, tr("Title"))}
        for name, words in (
            ("question", tr("Question")),
            ("notice", tr("What to notice")),
            ("source", tr("Source")),
        ):
            self.fields[name] = ProseField(words, getattr(lesson, name), partial(self._type, name))
        self.cards = [self._card(place, thing) for place, thing in enumerate(lesson.tries)]
        add = button(tr("+ Add a thing to try"), partial(self._attempt, self._add))
        add.setEnabled(len(self.cards) < MAX_TRIES)
        begin = button(tr("Start from here"), partial(self._attempt, self._start_here))
        how_to_add = tr(
            "First bring the window to what its button should show: "
            "change settings, train or step, and open a tab."
        )
        about_start = tr("The lesson opens with the present data, settings, views and speed, untrained.")
        about_controls = tr("Tick the settings that students see. With none ticked, they see all.")
        for heading, parts in (
            (tr("Title"), [title]),
            (tr("Question"), [self.fields["question"]]),
            (tr("Things to try"), [*self.cards, add, _hint(how_to_add)]),
            (tr("What to notice"), [self.fields["notice"]]),
            (tr("Source"), [self.fields["source"]]),
            (tr("The start"), [begin, _hint(about_start)]),
            (tr("Controls"), [_hint(about_controls), *self._ticks(lesson)]),
        ):
            box.addLayout(column(label(heading, "subheading"), *parts, spacing=4))
        box.addStretch(1)

    def _card(self, place: int, thing: Try) -> TryCard:
        session = self._session
        assert session.lesson and session.lesson_start
        verbs: dict[str, Callable[[], None]] = {
            "delete": partial(self._move, place, None),
            "play": lambda: self._player.play(self._lesson.tries[place]),
            "capture": partial(self._attempt, partial(self._capture, place)),
        }
        for verb, to in (("up", place - 1), ("down", place + 1)):
            if 0 <= to < len(session.lesson.tries):
                verbs[verb] = partial(self._move, place, to)
        card = TryCard(place + 1, thing, session.lesson_start, verbs)
        card.changed.connect(partial(self._change_try, place))
        return card

    def _ticks(self, lesson: Lesson) -> list[QCheckBox]:
        start = self._session.lesson_start
        assert start
        titles = {"model": tr("Model")}
        for experiment in (start, *(start.with_values(thing.settings) for thing in lesson.tries)):
            titles |= {spec.name: translated(spec.title) for spec, _ in entries_of(experiment)}
        self.controls = {}
        for name, title in titles.items():
            tick = self.controls[name] = named(QCheckBox(title), title, title)
            tick.setChecked(name in lesson.controls)
            tick.setMinimumWidth(1)
            tick.clicked.connect(self._choose_controls)
        return list(self.controls.values())

    def _quietly(self, change: Callable[[], None]) -> None:
        self._is_typing = True
        try:
            change()
        finally:
            self._is_typing = False

    def _attempt(self, change: Callable[[], None]) -> None:
        with self._session.complaining():
            change()

    def _type(self, name: str, text: str) -> None:
        changes: dict[str, Any] = {name: text}
        self._quietly(lambda: revise(self._session, gesture=self.fields[name], **changes))

    def _change_try(self, place: int, fields: dict[str, Any], gesture: object) -> None:
        self._quietly(lambda: revise_try(self._session, place, gesture=gesture, **fields))

    def _choose_controls(self) -> None:
        ticked = [name for name, tick in self.controls.items() if tick.isChecked()]
        self._quietly(lambda: revise(self._session, controls=ticked))

    def _add(self) -> None:
        moment = present_moment(self._session, self._shown())
        thing = Try(text="", button=usual_label(train=moment["train"], steps=moment["steps"]), **moment)
        revise(self._session, tries=(*self._lesson.tries, thing))
        card = self.cards[-1]
        card.text.setFocus()
        QTimer.singleShot(50, card, lambda: self._area.ensureWidgetVisible(card))

    def _capture(self, place: int) -> None:
        tries = list(self._lesson.tries)
        old, moment = tries[place], present_moment(self._session, self._shown())
        tries[place] = Try(text=old.text, button=old.button, explain=old.explain, **moment)
        revise(self._session, tries=tries)

    def _move(self, place: int, to: int | None) -> None:
        tries = list(self._lesson.tries)
        thing = tries.pop(place)
        revise(self._session, tries=tries if to is None else [*tries[:to], thing, *tries[to:]])

    def _start_here(self) -> None:
        session = self._session
        revise(session, start=session.experiment, **present_scene(session, self._shown()))


def _hint(text: str) -> QWidget:
    return label(text, "muted", wrap=True)

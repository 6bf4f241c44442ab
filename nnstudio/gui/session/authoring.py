"""Changing the open lesson, undoably."""

from __future__ import annotations

from typing import Any

from PySide6.QtGui import QUndoCommand

from nnstudio.engine.experiment import Experiment
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import Lesson, Try
from nnstudio.support.messages import Problem, tr


class _Revision(QUndoCommand):
    """Those with the same `gesture`, such as the letters typed into one field, undo together."""

    def __init__(self, session: Session, lesson: Lesson, start: Experiment, gesture: object) -> None:
        super().__init__(tr("Edit the lesson"))
        self._session, self._gesture = session, gesture
        self._old, self._new = (session.lesson, session.lesson_start), (lesson, start)

    def id(self) -> int:
        return 2

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Revision) or self._gesture is None or other._gesture is not self._gesture:
            return False
        self._new = other._new
        return True

    def redo(self) -> None:
        self._session.show_lesson(*self._new)

    def undo(self) -> None:
        self._session.show_lesson(*self._old)


def begin_lesson(session: Session, title: str, **fields: Any) -> None:
    session.undo_stack.push(_Revision(session, Lesson(title=title, **fields), session.experiment, None))


def revise(
    session: Session, *, start: Experiment | None = None, gesture: object = None, **fields: Any
) -> None:
    """The first change to a bundled lesson makes it the teacher's own."""
    assert session.lesson and session.lesson_start
    lesson = Lesson(**dict(session.lesson.own_copy()) | fields)
    for number, thing in enumerate(lesson.tries if start else (), 1):
        assert start
        try:
            thing.experiments(start)
        except Problem as problem:
            raise Problem(
                "Button {number} would not work from this start. Delete it first. {reason}",
                number=number,
                reason=problem.message,
            ) from None
    session.undo_stack.push(_Revision(session, lesson, start or session.lesson_start, gesture))


def revise_try(session: Session, place: int, *, gesture: object = None, **fields: Any) -> None:
    assert session.lesson
    tries = list(session.lesson.own_copy().tries)
    tries[place] = Try(**dict(tries[place]) | fields)
    revise(session, tries=tries, gesture=gesture)

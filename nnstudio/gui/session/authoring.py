"""Changing the open lesson, undoably."""

from typing import Any

from nnstudio.engine.experiment import Experiment
from nnstudio.gui.session.document import Swap
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import Lesson, Try
from nnstudio.support.messages import Problem, tr


def _push(session: Session, lesson: Lesson, start: Experiment, gesture: object = None) -> None:
    old, new = (session.lesson, session.lesson_start), (lesson, start)
    session.undo_stack.push(
        Swap(tr("Edit the lesson"), old, new, lambda both: session.show_lesson(*both), gesture)
    )


def begin_lesson(session: Session, title: str, **fields: Any) -> None:
    _push(session, Lesson(title=title, **fields), session.experiment)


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
    _push(session, lesson, start or session.lesson_start, gesture)


def revise_try(session: Session, place: int, *, gesture: object = None, **fields: Any) -> None:
    assert session.lesson
    tries = list(session.lesson.own_copy().tries)
    tries[place] = Try(**dict(tries[place]) | fields)
    revise(session, tries=tries, gesture=gesture)

"""A document on its way between the session and a file. The slow parts run off the window's thread."""

from collections.abc import Callable
from typing import Any

from nnstudio.engine.experiment import Experiment
from nnstudio.gui.files.saved_view import branches_entry, branches_from, comparison_entry, comparison_from
from nnstudio.gui.session.document import Opened, Source, Training, Version
from nnstudio.gui.session.session import Session
from nnstudio.lessons.samples import Sample, all_samples
from nnstudio.project import Project
from nnstudio.support.error_log import error_message


def opened_sample(sample: Sample) -> Opened:
    start = sample.experiment()
    return Opened(Version(start), {"sample": sample.name, "tab": "train"}, sample.lesson, start)


def opened_project(project: Project) -> Opened:
    """One that was saved from a bundled lesson names it, and gets its present text."""
    lesson, start, experiment = project.lesson, project.lesson_start, project.experiment
    if lesson is None and (sample := all_samples().get(str(project.view.get("sample")))):
        lesson, start = sample.lesson, sample.experiment()
    training = Training(project.record, branches_from(project.view.get("earlier"), experiment))
    version = Version(experiment, training=training)
    comparison = comparison_from(project.view.get("race"), experiment)
    return Opened(version, {"tab": "train"} | project.view, lesson, start, comparison=comparison)


def first_reading(source: Source) -> Opened:
    table = source.read()
    tab = "train" if "model" in table.suggests else "data"
    experiment = Experiment(table).with_values(table.suggests).with_every_step()
    return Opened(Version(experiment, source), {"tab": tab})


def origin_of(session: Session) -> dict[str, Any]:
    return {"sample": session.sample.name} if session.sample else {}


def _or_empty(part: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """A fault in a view must not stand between the user and saving the work."""
    try:
        return part()
    except Exception as error:
        error_message(error)
        return {}


def project_builder(session: Session, view: Callable[[], dict[str, Any]]) -> Callable[[Training], Project]:
    """Notes the document as it is now. What it returns makes the project, given the training."""
    version, start, shown = session.version, session.lesson_start, _or_empty(view) | origin_of(session)
    own = session.lesson if session.lesson and not session.lesson.is_bundled else None
    runner = session.comparison.runner
    assert version

    def build(training: Training) -> Project:
        kept = _or_empty(lambda: {"earlier": branches_entry(training.branches or ())})
        kept |= _or_empty(lambda: {"race": comparison_entry(runner, version.experiment)})
        return Project(version.experiment, training.record, shown | kept, own, start)

    return build

"""Opening and saving, neither of which drops unsaved work or holds up the window."""

from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from nnstudio.analysis.study import Study
from nnstudio.data.formulas.derived import derived_columns, with_formulas
from nnstudio.data.images.files import IMAGE_SUFFIXES, is_image
from nnstudio.data.reading import SUFFIXES, Outline, ReadOptions, evident_roles, outline
from nnstudio.data.roles.column_roles import Roles
from nnstudio.data.table import Table
from nnstudio.engine.experiment import Experiment
from nnstudio.gui.common.dialogs import (
    ask_about_changed,
    ask_about_unsaved,
    ask_for_folder,
    ask_to_open,
    ask_to_save,
    preferences,
)
from nnstudio.gui.files.generator import Generator
from nnstudio.gui.files.importer import Importer
from nnstudio.gui.files.mask_dialog import MaskDialog
from nnstudio.gui.files.pattern_maker import PatternMaker
from nnstudio.gui.files.project_transfer import (
    first_reading,
    opened_project,
    opened_sample,
    origin_of,
    project_builder,
)
from nnstudio.gui.files.recovery import UnsavedWork
from nnstudio.gui.files.variable_picker import VariablePicker
from nnstudio.gui.session.document import Opened, Source, Training, Version
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.importing import holds_only_weights, import_file
from nnstudio.lessons.samples import Sample
from nnstudio.project import SUFFIX, Project, open_project, save_project
from nnstudio.support.files import digest, has_content
from nnstudio.support.messages import Message, Problem, tr

_MAX_RECENT = 6
_GUESS = ReadOptions()


def recent_files() -> list[Path]:
    names = preferences().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []


def _remember(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    preferences().setValue("recent", [str(each) for each in paths][:_MAX_RECENT])


def _free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(name for name in names if not name.exists())


def _save_noting(project: Project, path: Path, digests: dict[Path, str]) -> None:
    save_project(project, path)
    if has_content(path):
        digests[path.resolve()] = digest(path)


def _nothing() -> None:
    pass


class ProjectFiles(QObject):
    # A document has opened, with what the window should show of it.
    arrived = Signal(object)
    written = Signal(str)
    # Work that a crash left has opened, from this RecoverySlot.
    recovered = Signal(object)

    def __init__(self, window: QWidget, session: Session, view: Callable[[], dict[str, Any]]) -> None:
        super().__init__(window)
        self._window, self._session, self._view = window, session, view
        self.opening: Job | None = None
        self._writes: list[Job] = []

    def after_saving_or_discarding(self, go_on: Callable[[], None]) -> None:
        if self._session.has_unsaved_work:
            ask_about_unsaved(self._window, lambda: self.save(go_on), go_on)
        else:
            go_on()

    def choose_file(self) -> None:
        suffixes = [*SUFFIXES, *IMAGE_SUFFIXES, SUFFIX]
        ask_to_open(self._window, tr("Open"), tr("Tables, images and projects"), suffixes, self.open_file)

    def choose_folder(self) -> None:
        ask_for_folder(
            self._window, tr("Open a folder with a subfolder of images for each class"), self.open_file
        )

    def choose_mask(self, image: Path | None = None) -> None:
        MaskDialog(self._window, self._session, image, self.open_file).open()

    def import_network(self) -> None:
        Importer(self._window, self._open_imported).open()

    def _open_imported(self, name: str, make: Callable[[], Study], *, from_file: bool = False) -> None:
        def read() -> Opened:
            study = make()
            version = Version(study.experiment, training=Training(study.record()))
            return Opened(version, {"tab": "train"}, is_work=not from_file)

        self._open(name, read, None)

    def open_file(self, path: Path, options: ReadOptions = _GUESS) -> None:
        if holds_only_weights(path):
            self._open_imported(path.name, lambda: import_file(path), from_file=True)
            return
        if is_image(path) and not options.mask:
            self.choose_mask(path)
            return
        outlines: list[Outline] = []
        digests: dict[Path, str] = {}

        def read() -> Opened:
            if path.suffix.lower() == SUFFIX:
                digests[path.resolve()] = digest(path)
                return opened_project(open_project(path))
            outlines.append(outline(path))
            return first_reading(Source(path.name, options, outlines[0], path))

        def failed(message: Message) -> None:
            """Other variables may fit where these did not, and no reading bar is there yet to choose them."""
            if outlines and len(outlines[0].variables) > 1:
                picker = VariablePicker(self._window, outlines[0], options.variables, options, message)
                picker.accepted.connect(lambda: self.open_file(path, picker.options()))
                picker.open()
            else:
                self._session.complained.emit(message)

        self._open(path.name, read, path, failed, lambda: self._session.digests.update(digests))

    def paste(self) -> None:
        """Cells copied from a spreadsheet, or a file copied in a file manager."""
        data = QGuiApplication.clipboard().mimeData()
        if files := [url.toLocalFile() for url in (data.urls() if data else ()) if url.isLocalFile()]:
            self.open_file(Path(files[0]))
        elif data and data.text().strip():
            source = Source(tr("clipboard"), _GUESS, Outline("text"), text=data.text())
            self._open(source.name, lambda: first_reading(source)._replace(is_work=True), None)
        else:
            self._session.complained.emit(Message("The clipboard holds no table. Copy some cells first."))

    def open_sample(self, sample: Sample) -> None:
        self._open(sample.title, partial(opened_sample, sample), None)

    def recover(self, work: UnsavedWork) -> None:
        def read() -> Opened:
            return opened_project(open_project(work.slot.project))._replace(is_work=True)

        def recovered() -> None:
            if work.origin and work.origin_digest:
                self._session.digests[work.origin.resolve()] = work.origin_digest
            self.recovered.emit(work.slot)

        self._open(work.name, read, work.origin, then=recovered)

    def generate(self) -> None:
        def made(table: Table, is_canvas: bool) -> None:
            # What is drawn is to be fitted, not scored.
            experiment = Experiment(table).with_values({"holdout": "none"} if is_canvas else {})
            view = {"tab": "train", "draw": is_canvas}
            self._open(table.name, lambda: Opened(Version(experiment), view), None)

        Generator(self._window, made).open()

    def make_patterns(self) -> None:
        def made(experiment: Experiment) -> None:
            opened = Opened(Version(experiment), {"tab": "train"}, is_work=True)
            self._open(experiment.table.name, lambda: opened, None)

        PatternMaker(self._window, self._session, made).open()

    def _open(
        self,
        name: str,
        read: Callable[[], Opened],
        path: Path | None,
        failed: Callable[[Message], None] | None = None,
        then: Callable[[], None] = _nothing,
    ) -> None:
        """The file is read first, so one that cannot be leaves the open document as it is."""

        def show(opened: Opened) -> None:
            # A student's Save asks for a new name, so that a handout stays at its start.
            is_project = path is not None and opened.version.source is None
            self._session.open(
                opened, path if is_project and opened.view.get("handout") is not True else None
            )
            if path:
                _remember(path)
            if opened.is_work:
                self._session.undo_stack.resetClean()
            then()
            self.arrived.emit(opened.view)

        self._session.abandon(self.opening)
        self.opening = self._session.run_job(
            tr("Opening {file}…", file=name),
            read,
            lambda opened: self.after_saving_or_discarding(lambda: show(opened)),
            failed,
        )

    def read_again(self, options: ReadOptions) -> None:
        """The same file, another way. Columns that are gone lose their roles."""
        session, version = self._session, self._session.version
        assert version and version.source
        source = replace(version.source, options=options)

        formulas = {each.name: each.formula for each in derived_columns(session.experiment.table)}

        def read() -> Table:
            """Derived columns are kept, unless the columns that they read are gone."""
            table = source.read()
            with suppress(Problem):
                return with_formulas(table, formulas)
            return table

        def show(table: Table) -> None:
            experiment = replace(session.experiment, table=table)
            if table.names != session.experiment.table.names:
                experiment = experiment.with_values(Roles().values() | evident_roles(table))
            session.edit(experiment.with_every_step(), tr("Read the file again"), source=source)

        session.abandon(self.opening)
        label = tr("Opening {file}…", file=source.name)
        self.opening = session.run_job(label, read, show)

    def save(self, then: Callable[[], None] = _nothing) -> None:
        if self._session.path:
            self._save_to(self._session.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], None] = _nothing) -> None:
        name = self._session.file_stem + SUFFIX
        ask_to_save(self._window, tr("Save the project"), name, lambda path: self._save_to(path, then))

    def _save_to(self, path: Path, then: Callable[[], None]) -> None:
        session, build = self._session, project_builder(self._session, self._view)
        digests, place = session.digests, path.resolve()
        changed = Problem("{file} has changed since this window opened or saved it.", file=path.name)

        def write(training: Training) -> None:
            if place in digests and has_content(path) and digest(path) != digests[place]:
                raise changed
            _save_noting(build(training), path, digests)

        def overwrite() -> None:
            digests.pop(place, None)
            self._save_to(path, then)

        def failed(message: Message) -> None:
            if message is changed.message and session.digests is digests:
                other = _free_name(path)
                ask_about_changed(self._window, message, other, lambda: self._save_to(other, then), overwrite)
            else:
                session.complained.emit(message)

        def saved() -> None:
            _remember(path)
            self.written.emit(path.name)
            if session.undo_stack.isClean():
                then()
            elif then is not _nothing:
                self.after_saving_or_discarding(then)  # It was edited while it was being written.

        session.save(path, write, saved, failed)

    def write(self, path: Path, work: Callable[[], object]) -> None:
        label = tr("Saving {file}…", file=path.name)
        self._writes.append(self._session.run_job(label, work, lambda _: self.written.emit(path.name)))

    def finish_writing(self) -> None:
        """Wait for the exports and handouts under way, which would end with the process."""
        wait([job.future for job in self._writes])

    def hand_out(self) -> None:
        session = self._session

        def write(path: Path) -> None:
            start = session.lesson_start
            assert session.lesson and start
            project = Project(
                start, None, {"handout": True} | origin_of(session), session.lesson.own_copy(), start
            )
            if session.path and path.resolve() == session.path.resolve():
                session.note_work()  # Its file is about to lose the training.
            self.write(path, partial(_save_noting, project, path, session.digests))

        ask_to_save(self._window, tr("Hand out the lesson"), f"{session.file_stem}_lesson{SUFFIX}", write)

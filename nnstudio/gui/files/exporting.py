"""Asking where an export or a report is to go, and having it written."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from nnstudio.export import Format, export
from nnstudio.export.preview import Preview, preview_of
from nnstudio.export.report import REPORT_KINDS
from nnstudio.gui.common.dialogs import ask_to_save, ask_to_save_as_one_of
from nnstudio.gui.files.export_preview import ExportPreview
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.session import Session
from nnstudio.support.messages import Message, tr, translated


def ask_to_export(
    window: QWidget, session: Session, files: ProjectFiles, form: Format, *, previews: bool
) -> None:
    network = session.network
    if network is None:
        session.complained.emit(Message("There is no trained network to export yet. Train it, or pause it."))
        return

    def write(path: Path) -> None:
        files.write(path, partial(export, network, path))

    def show(preview: Preview) -> None:
        ExportPreview(window, title, preview, ask).open()

    # Code is imported or called by its file's name, which therefore has no spaces or dashes.
    title = translated(form.title)
    name = re.sub(r"\W", "_", session.file_stem) + ("_network" if form.obstacle else "_weights")
    ask = partial(ask_to_save, window, title, name + form.suffix, write)
    if previews:
        session.run_job(tr("Preparing the preview…"), lambda: preview_of(network, form, name), show)
    else:
        ask()


def ask_for_report(window: QWidget, session: Session, files: ProjectFiles) -> None:
    network = session.network
    if network is None:
        session.complained.emit(
            Message("There is no trained network to report on yet. Train it, or pause it.")
        )
        return

    def write(path: Path) -> None:
        from nnstudio.gui.files.reporting import make_report

        make_report(session, network, path, lambda: files.written.emit(path.name))

    kinds = {suffix: translated(title) for suffix, title in REPORT_KINDS.items()}
    ask_to_save_as_one_of(window, tr("Report"), f"{session.file_stem}_report", kinds, write)

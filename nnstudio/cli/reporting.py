"""Writing a saved project's report."""

from pathlib import Path

from nnstudio.api import load
from nnstudio.cli.training import check_folder
from nnstudio.export.report import report_suffix


def report_on(project: Path, out: Path) -> None:
    """A name that cannot work is refused before the slow part."""
    report_suffix(out)
    check_folder(out)
    load(project).report(out)

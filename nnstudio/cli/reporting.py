"""Writing a saved project's report."""

from pathlib import Path

from nnstudio.api.network import load
from nnstudio.cli.training import check_folder
from nnstudio.export.report import report_suffix
from nnstudio.render.language import speaking


def report_on(project: Path, out: Path, language: str) -> None:
    """A name that cannot work is refused before the slow part."""
    report_suffix(out)
    check_folder(out)
    network = load(project)
    with speaking(language):
        network.report(out)

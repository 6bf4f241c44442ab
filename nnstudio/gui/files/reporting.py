"""Making a report without holding up the window, whose thread only draws the figures, one at a time."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage

from nnstudio.analysis.network import Trained
from nnstudio.export.report import write_report
from nnstudio.export.report.sections import compose
from nnstudio.gui.session.session import Session
from nnstudio.render.document import Document, Images, Picture
from nnstudio.render.printing import draw_picture, png_of
from nnstudio.support.messages import tr


def make_report(session: Session, network: Trained, path: Path, written: Callable[[], None]) -> None:
    label, images = tr("Saving {file}…", file=path.name), Images()

    def keep(picture: Picture, image: QImage) -> None:
        images[picture] = png_of(image)

    def go_on(document: Document) -> None:
        if picture := next((each for each in document.pictures if each not in images), None):
            image = draw_picture(picture)
            session.run_job(label, lambda: keep(picture, image), lambda _: go_on(document))
        else:
            session.run_job(label, lambda: write_report(document, images, path), lambda _: written())

    session.run_job(label, lambda: compose(network), go_on)

"""Redraws the samples' thumbnails and the README's screenshot: xvfb-run python docs/pictures.py"""

import math
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSettings, QSize
from PySide6.QtTest import QTest

from nnstudio.analysis.study import Study
from nnstudio.engine.figures import Diagram, Figure, Plot, Tiles
from nnstudio.gui.app import create_app, create_window
from nnstudio.gui.window import MainWindow
from nnstudio.render.saving import figure_image
from nnstudio.render.theme import LIGHT
from nnstudio.samples import Sample, all_samples


def without_words(figure: Figure) -> Figure:
    """At this size they could not be read."""
    if isinstance(figure, Plot):
        series = tuple(replace(each, name="") for each in figure.series)
        shading = figure.shading and replace(figure.shading, label="")
        return replace(figure, x_label="", y_label="", series=series, shading=shading, marker=None)
    if isinstance(figure, Tiles):
        return replace(
            figure, tiles=tuple(replace(each, title="", caption="") for each in figure.tiles), hint=""
        )
    if isinstance(figure, Diagram):
        return replace(figure, layers=tuple(replace(each, labels=(), caption="") for each in figure.layers))
    return figure


def draw_thumbnail(sample: Sample) -> None:
    study = Study(sample.experiment())
    study.advance()
    view = next(view for view in study.run.model.views(study.data) if view.key == sample.thumbnail)
    figure = without_words(view.draw(study.run.snapshot()))
    figure_image(figure, "", LIGHT, QSize(320, 200)).save(str(sample.folder / "thumbnail.png"))


def settle(window: MainWindow) -> None:
    QTest.qWait(200)
    while not window.session.is_idle:
        QTest.qWait(200)


def main() -> None:
    create_app()
    for sample in all_samples().values():
        draw_thumbnail(sample)
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        window = create_window("midges")
        window.resize(1366, 768)
        settle(window)
        window.session.set_speed(math.inf)
        window.session.toggle_training()
        settle(window)
        window.session.seek(5)
        settle(window)
        window.grab().save(str(Path(__file__).parent / "workbench.png"))
        window.close_without_asking()


if __name__ == "__main__":
    main()

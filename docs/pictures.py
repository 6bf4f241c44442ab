"""Redraws the pictures: xvfb-run python docs/pictures.py [screenshots] [thumbnails] [icons]

With no word, it draws them all.
"""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, QSize, QTimer

from nnstudio.analysis.study import Study
from nnstudio.engine.figures import Diagram, Figure, Plot, Stack, Tiles
from nnstudio.engine.numerics.transfer import TRANSFERS, activate
from nnstudio.gui.app import create_app, create_window
from nnstudio.gui.window import MainWindow
from nnstudio.lessons.samples import Sample, all_samples
from nnstudio.render.saving import figure_image
from nnstudio.render.style.theme import LIGHT
from nnstudio.support.bundled import RESOURCES, SAMPLES


def without_words(figure: Figure) -> Figure:
    """At this size they could not be read."""
    if isinstance(figure, Plot):
        series = tuple(replace(each, name="") for each in figure.series)
        shading = figure.shading and replace(figure.shading, label="")
        return replace(figure, x_label="", y_label="", series=series, shading=shading, marker=None)
    if isinstance(figure, Stack):
        return Stack(tuple(each for each in map(without_words, figure.plots) if isinstance(each, Plot)))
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


def draw_transfer(name: str) -> None:
    """The function from −2.5 to 2.5, as an icon. Those that compete do so against a net input of 0."""
    net = np.linspace(-2.5, 2.5, 61)
    both = np.empty(2 * len(net))
    activate(TRANSFERS[name].code, np.append(net, np.zeros_like(net)), both, len(net))
    outputs = both[: len(net)]
    points = " ".join(
        f"{12 + 4.4 * n:.1f},{12 - 7 * y:.1f}" for n, y in zip(net, outputs, strict=True) if abs(y) < 1.6
    )
    (RESOURCES / "icons" / f"transfer-{name}.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none">'
        '<path stroke="#7b8599" stroke-width="0.5" d="M1 12h22M12 2v20"/>'
        f'<polyline stroke="#3b82f6" stroke-width="1.5" points="{points}"/></svg>\n'
    )


def settle(window: MainWindow) -> None:
    loop = QEventLoop()
    timer = QTimer(loop, interval=300)
    timer.timeout.connect(lambda: loop.quit() if window.session.is_idle else None)
    timer.start()
    loop.exec()


@contextmanager
def photographed(name: str, source: str | None = None) -> Iterator[MainWindow]:
    """A fresh window, whose picture is saved as the block leaves it."""
    window = create_window(source)
    window.resize(1366, 768)
    settle(window)
    yield window
    settle(window)
    window.grab().save(str(Path(__file__).parent / f"{name}.png"))
    window.close_without_asking()


def train(window: MainWindow) -> None:
    window.session.set_speed(math.inf)
    window.session.toggle_training()
    settle(window)


def draw_screenshots() -> None:
    with photographed("start"):
        pass
    with photographed("workbench", "midges") as window:
        train(window)
        window.session.seek(5)
    with photographed("step", "xor") as window:
        window.session.set_step_unit("phase")
        for _ in range(3):
            window.workbench.transport.step.click()
            settle(window)
    with photographed("results", str(SAMPLES / "well-levels" / "synthetic_wells.csv")) as window:
        train(window)
        window.workbench.tabs.setCurrentWidget(window.workbench.results)


def draw_thumbnails() -> None:
    for sample in all_samples().values():
        draw_thumbnail(sample)


def draw_icons() -> None:
    for name in TRANSFERS:
        draw_transfer(name)


def main() -> None:
    # The screenshots show the others, so they come last.
    kinds = {"icons": draw_icons, "thumbnails": draw_thumbnails, "screenshots": draw_screenshots}
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        os.environ["NNSTUDIO_DATA_FOLDER"] = folder
        create_app()
        for kind in sys.argv[1:] or kinds:
            kinds[kind]()


if __name__ == "__main__":
    main()

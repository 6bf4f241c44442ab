"""The window's tabs, as jobs for the width benchmark."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.watching import spin_until
from benchmarks.width_inputs import Job, Work, csv_of, mixed, saved
from benchmarks.width_jobs import ROWS, on
from nnstudio.gui.window import MainWindow

_RECIPES = ("backprop", "backprop, classes", "competitive", "som", "art1", "backprop, wide")


def _settle(window: MainWindow) -> None:
    # A page that comes into view asks for its figures only then.
    for _ in range(2):
        spin_until(lambda: window.session.is_idle, 600)
    window.repaint()


def _open(window: MainWindow, path: Path) -> None:
    window.files.open_file(path)
    _settle(window)


def _visit(window: MainWindow, key: str) -> None:
    bench = window.workbench
    bench.tabs.setCurrentWidget(bench.pages[key])
    _settle(window)
    pages = bench.results.tabs
    for place in range(pages.count() if key == "results" else 0):
        if pages.isTabVisible(place):
            pages.setCurrentIndex(place)
            _settle(window)


def _project(window: MainWindow, recipe: str, size: int, folder: Path) -> Work:
    return partial(_open, window, saved(recipe, size, folder))


def _tab(window: MainWindow, key: str, recipe: str, size: int, folder: Path) -> Work:
    _open(window, saved(recipe, size, folder))
    return partial(_visit, window, key)


def jobs(window: MainWindow) -> Iterator[Job]:
    yield Job(
        "Window, open a table", lambda rows, folder: partial(_open, window, csv_of(mixed(rows), folder)), ROWS
    )
    for recipe in _RECIPES:
        yield on(recipe, "Window, open on the train tab", partial(_project, window))
        for key in window.workbench.pages:
            if key == "results" or (key != "train" and recipe in ("backprop", "backprop, wide")):
                yield on(recipe, f"Window, {key} tab", partial(_tab, window, key))

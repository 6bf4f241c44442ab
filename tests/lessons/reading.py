"""Reads numbers off the window, for the claims of several topics."""

import numpy as np

from tests.gui.user import cell_text


def rmse(frame, part="train"):
    return frame.network.scores[part]["rmse"]


def accuracy(frame, part="train"):
    return frame.network.scores[part]["accuracy"]


def ending(student):
    return student.network.stop_reason, student.network.epochs


def curve(student, name="error"):
    return student.snapshot.curves[name]


def series(student, view, name):
    return next(each for each in student.figure(view).series if str(each.name) == name)


def column(grid, heading, nth=0):
    """The text of the column of a visible table that has this heading."""
    assert grid.isVisible()
    place = [place for place, each in enumerate(grid.cells.headers) if each == heading][nth]
    return [cell_text(grid, row, place) for row in range(grid.model().rowCount())]


def numbers(grid, heading, nth=0):
    return np.array([float(text.replace("−", "-")) for text in column(grid, heading, nth)])


def spread(student):
    card = student.bench.predict.spread
    assert card.isVisible()
    return card.shown


def start_errors(student):
    card = student.bench.results.starts
    assert card.isVisible()
    return card.view.figure.series[0].y

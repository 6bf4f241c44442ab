import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.fit_figures import FitFigures

RNG = np.random.default_rng(0)
X = RNG.normal(size=(80, 2))
Y = np.c_[X[:, 0], 10 * X[:, 1]] + RNG.normal(size=X.shape)
SMALL = {"hidden": [2], "trainer": "trainlm", "epochs": 5}


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(X, Y, holdout=0.25, validation=0.2, **SMALL)


def test_four_panels_each_with_its_rows_line_and_r(network):
    panels, split, predicted = (
        FitFigures(network, 1).regression().content,
        network.data.split,
        network.predict(X),
    )
    parts = {"Training": split.train, "Validation": split.validation, "Test": split.test, "All": range(80)}
    for (name, rows), plot, title in zip(parts.items(), panels.plots, panels.titles, strict=True):
        t, y, (_, points, line) = Y[rows, 1], predicted[rows, 1], plot.series
        assert str(title) == f"{name}: R = {np.corrcoef(t, y)[0, 1]:.4g}"
        assert points.x == pytest.approx(t) and points.y == pytest.approx(y)
        assert line.y == pytest.approx(np.polyval(np.polyfit(t, y, 1), line.x))


def test_cross_validation_counts_no_row_twice():
    item = FitFigures(nnstudio.train(X, Y[:, 0], holdout="folds", validation="none", **SMALL)).regression()
    assert [str(title).split(":")[0] for title in item.content.titles] == ["Training", "Cross-validation"]
    assert "before the final network learned from all" in str(item.about)


def test_the_histogram_and_the_samples_are_of_the_test_rows(network):
    rows = np.sort(network.data.split.test)
    t, y, figures = Y[rows, 0], network.predict(X[rows])[:, 0], FitFigures(network)
    bars = figures.histogram().content.series[0]
    half = (bars.x[1] - bars.x[0]) / 2
    assert bars.y.tolist() == np.histogram(y - t, np.append(bars.x - half, bars.x[-1] + half))[0].tolist()
    assert bars.y.sum() == len(rows)
    measured, predicted = (each for each in figures.by_sample().content.series if each.name)
    assert measured.x.tolist() == list(range(1, len(rows) + 1))
    assert measured.y == pytest.approx(t) and predicted.y == pytest.approx(y)

import numpy as np

from nnstudio.engine.figures.thinning import extremes, thinned


def test_each_bin_keeps_its_lowest_and_highest_and_a_gap_stays():
    y = np.array([1, 5, 0, 2, np.nan, np.nan, np.nan, 7, 4, 3, 5])
    assert extremes(y, np.array([0, 4, 6])).tolist() == [0, 1, 2, 4, 7, 9, 10]


def test_a_long_curve_keeps_its_ends_and_its_spikes():
    x, y = np.arange(10_000), np.random.default_rng(0).random(10_000)
    y[[777, 9001]] = 9, -4
    kept, values = thinned(x, y)
    assert len(kept) < 1500 and {0, 777, 9001, 9999} <= set(kept.tolist())
    assert (values == y[kept]).all()

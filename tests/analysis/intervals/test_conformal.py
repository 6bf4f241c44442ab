import numpy as np
import pytest

from nnstudio.analysis.intervals.conformal import conformal_quantile, fewest_scores
from nnstudio.analysis.intervals.local_scale import fit_scale

NOISES = {
    "rising": lambda x: 1 + 9 * x[:, 2],
    "label": lambda x: 1 + 9 * x[:, 5],
    "both ends": lambda x: 1 + 18 * np.abs(x[:, 0] - 0.5),
    "two inputs": lambda x: 10 ** ((x[:, 0] + x[:, 1]) / 2),
}


def inputs(rng, rows):
    return np.column_stack([rng.random((rows, 5)), rng.random(rows) < 0.4])


@pytest.mark.parametrize(("count", "level", "rank"), [(9, 0.9, 9), (19, 0.9, 18), (20, 0.9, 19), (3, 0.5, 2)])
def test_the_quantile_is_the_score_of_the_textbooks_rank(count, level, rank):
    scores = np.random.default_rng(0).permutation(count) + 1.0
    assert conformal_quantile(np.column_stack([scores, 2 * scores]), level).tolist() == [rank, 2 * rank]


@pytest.mark.parametrize(("level", "fewest"), [(0.5, 1), (0.8, 4), (0.9, 9), (0.95, 19), (0.99, 99)])
def test_too_few_scores_give_no_bound(level, fewest):
    assert fewest_scores(level) == fewest
    assert conformal_quantile(np.ones(fewest), level) == 1
    assert conformal_quantile(np.ones(fewest - 1), level) == np.inf


@pytest.mark.parametrize("kind", NOISES)
def test_the_scale_follows_the_noise(kind):
    held = []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        x, new = inputs(rng, 1000), inputs(rng, 4000)
        scale, scores = fit_scale(x, NOISES[kind](x) * rng.normal(size=1000))
        noise = NOISES[kind](new)
        inside = np.abs(noise * rng.normal(size=4000)) <= conformal_quantile(scores, 0.9) * scale.at(new)
        quarters = inside[np.argsort(noise)].reshape(4, -1).mean(axis=1)
        assert quarters.min() >= 0.82 and quarters.max() <= 0.97
        held.append(inside.mean())
    assert np.mean(held) == pytest.approx(0.9, abs=0.015)


@pytest.mark.parametrize(("rows", "features"), [(60, 3), (1000, 8), (200, 200)])
def test_even_noise_gets_an_even_scale_even_with_outliers(rows, features):
    uneven = 0
    for seed in range(20):
        rng = np.random.default_rng(seed)
        uneven += bool(fit_scale(rng.random((rows, features)), rng.standard_t(2, rows))[0].curves)
    assert uneven <= 1


def test_no_error_is_divided_by_a_scale_that_saw_it_or_its_group():
    rng = np.random.default_rng(0)
    x, groups = inputs(rng, 600), np.arange(600) // 6
    errors = NOISES["rising"](x) * rng.normal(size=600)
    own = groups == 0
    # The same sizes in another order: a scale that had seen them would change.
    swapped = np.where(own, np.r_[errors[:6][::-1], errors[6:]], errors)
    before, after = (np.abs(each) / fit_scale(x, each, groups)[1] for each in (errors, swapped))
    assert after[own] == pytest.approx(before[own], rel=1e-9)
    assert np.abs(after / before - 1).max() > 1e-4


@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_the_unit_of_the_errors_does_not_matter(unit):
    rng = np.random.default_rng(0)
    x = inputs(rng, 300)
    errors = NOISES["label"](x) * rng.normal(size=300)
    assert fit_scale(x, unit * errors)[1] / unit == pytest.approx(fit_scale(x, errors)[1])


def test_exact_predictions_leave_the_scale_above_zero():
    rng = np.random.default_rng(0)
    x = inputs(rng, 300)
    assert not fit_scale(x, np.zeros(300))[1].any()
    scale, scores = fit_scale(x, x[:, 5] * rng.normal(size=300))
    assert np.isfinite(scores).all()
    assert 0 < scale.at(x)[x[:, 5] == 0].max() < 0.05 * scale.at(x)[x[:, 5] == 1].min()

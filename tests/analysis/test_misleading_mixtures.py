"""Copies, subjects, serial numbers, dates and marks for gaps, mixed at random into synthetic tables."""

import numpy as np
import pandas as pd
import pytest

import nnstudio

NAMES = {
    "English": ("record_id", "patient", "date", "ph", "depth", "salt", "flow", "result"),
    "Chinese": ("序号", "试件", "日期", "酸度", "埋深", "盐度", "流量", "结果"),
    "meaningless": ("qa", "zr", "wk", "lm", "ty", "uo", "fe", "vb"),
}
FAULTS = ("copies", "subjects", "serial", "dates", "marks")
CASES = 120
# A committee takes seconds, so only these seeds get one. Between them they hold every fault.
WITH_COMMITTEE = (12, 17)


def clean_table(rng, *, classes, signal):
    x = rng.normal(size=(CASES, 4))
    y = signal * (x[:, 0] - 0.8 * x[:, 1]) + rng.normal(size=CASES)
    return 10 + 2 * x, (y > np.median(y)).astype(int) if classes else 50 + 5 * y


def spoiled(rng, x, y, faults, names, *, classes):
    serial, subject, date, *inputs, target = names
    # Listed class by class, or from low to high, as collections often are.
    order = np.argsort(y, kind="stable") if "serial" in faults and "dates" not in faults else range(len(y))
    frame = pd.DataFrame(x[order], columns=inputs).assign(**{target: y[order]})
    if "subjects" in faults:
        codes = rng.permutation(len(frame)) + 1
        codes = [None, codes, [f"S{code:03}" for code in codes]][rng.integers(3)]
        if codes is not None:
            frame.insert(0, subject, codes)
        frame = frame.loc[frame.index.repeat(rng.integers(3, 6))].reset_index(drop=True)
        frame[inputs] += rng.normal(0, 0.05, (len(frame), 4))
    frame = frame.round(3)
    if "marks" in faults:
        for name in (inputs[3], *([] if classes else [target])):
            frame.loc[rng.choice(len(frame), 5, replace=False), name] = rng.choice([-999, -9999, 9999])
    if "copies" in faults:
        frame = frame.loc[frame.index.repeat(rng.integers(2, 4))].reset_index(drop=True)
    if "dates" in faults:
        frame.insert(0, date, pd.date_range("2021-01-01", periods=len(frame)))
    if "serial" in faults:
        frame.insert(0, serial, 1000 + np.cumsum(rng.integers(1, 5, len(frame))))
    if classes:
        frame[target] = np.array(["ok", "worn"])[frame[target]]
    return frame.sample(frac=1, random_state=rng) if rng.random() < 0.5 else frame


def headline(table, *, committee=False):
    scores = nnstudio.train(table, committee=committee).scores["test"]
    return scores.get("accuracy", scores.get("r2"))


def mixture(seed, signal):
    """The clean table, and one with a random set of the faults."""
    rng, classes = np.random.default_rng(seed), seed % 2 == 0
    names = list(NAMES.values())[seed % 3]
    faults = [each for each in FAULTS if rng.random() < 0.5] or [FAULTS[seed % 5]]
    x, y = clean_table(rng, classes=classes, signal=signal)
    clean = spoiled(rng, x, y, (), names, classes=classes)
    return clean, spoiled(rng, x, y, faults, names, classes=classes), faults


@pytest.mark.parametrize("seed", range(18))
def test_noise_scores_near_chance(seed):
    _, table, faults = mixture(seed, signal=0)
    # Two and a half standard errors of a fair coin, over the independent rows that are tested.
    tested = CASES / 5 if "dates" in faults else CASES
    chance, margin = (0.5, 1.25 / tested**0.5) if seed % 2 == 0 else (-0.2, 0.3)
    assert headline(table, committee=seed in WITH_COMMITTEE) == pytest.approx(chance, abs=margin), faults


@pytest.mark.parametrize("seed", range(18))
def test_real_signal_scores_as_the_clean_table_does(seed):
    clean, table, faults = mixture(seed, signal=20)
    # One row in 24 is four points.
    assert headline(table) == pytest.approx(headline(clean), abs=0.09 if "dates" in faults else 0.05), faults

"""The default on records of drivers and a response: wells and a river. See docs/drivers.md.

python -m benchmarks.wells FOLDER [records] [synthetic] [challenge] [SETTING=VALUE ...]

FOLDER holds the public tables. `records` and `synthetic` give the studio's own test, the latest fifth of the
measured rows, with the memory and without. `challenge` trains and predicts at the command line, and scores
against the years that the 2022 Groundwater Modelling Challenge held back. Nothing may be tuned on those.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.signal import fftconvolve, lfilter
from scipy.stats import gamma

import nnstudio

_RECORDS = {
    "well_netherlands": "head",
    "well_usa": "head",
    "river_fulda": "Q",
    "groundwater_monthly": "head_m",
}
_BEST_TEAM = {"well_netherlands": 0.885, "well_usa": 0.945}
# Years measured, days between readings (0: at random, about monthly), mean response in days, and a quirk.
_SYNTHETIC = [
    (12, 1, 20, "drained"),
    (12, 7, 60, "soil"),
    (15, 7, 400, "soil"),
    (20, 0, 150, "drained"),
    (5, 1, 90, "pumped"),
    (15, 14, 900, "linear"),
    (4, 7, 30, "soil"),
    (10, 7, 120, "pumped"),
]


def synthetic_well(years: int, every: int, response: int, quirk: str, seed: int) -> pd.DataFrame:
    """Recharge through a gamma response, with slow noise of a fifth of the deviation."""
    rng, days = np.random.default_rng([seed, years, response]), 365 * (years + 10)
    season = -np.cos(2 * np.pi * np.arange(days) / 365.25)

    def slow_noise(keeps: float) -> Any:
        return lfilter([np.sqrt(1 - keeps**2)], [1, -keeps], rng.normal(size=days))

    is_wet = slow_noise(0.5) + 0.25 * slow_noise(0.99) > 0.2
    rain = (is_wet * rng.gamma(0.8, 6.5, days)).round(1)
    temperature = 10 + 8 * season + 3 * slow_noise(0.8)
    evaporation = np.maximum(0.3 + 0.9 * (1 + season) + 0.06 * temperature - 0.4 * is_wet, 0)
    recharge = rain - evaporation
    if quirk != "linear":
        # The soil holds 120 mm, and lets water through only as it fills.
        stored = 60.0
        for day in range(days):
            recharge[day] = 12 * (stored / 120) ** 6 + max(stored + rain[day] - 120, 0)
            stored = max(stored + rain[day] - recharge[day] - evaporation[day] * min(stored / 40, 1), 0)

    def answered(driver: Any, mean: float) -> Any:
        answer = fftconvolve(driver - driver.mean(), gamma.pdf(np.arange(days) + 0.5, 1.3, scale=mean / 1.3))
        return answer[:days] / answer[:days].std()

    head = answered(recharge, response)
    columns = {"rain": rain, "evaporation": evaporation.round(2), "temperature": temperature.round(1)}
    if quirk == "drained":
        head = np.where(head > 0, 0.3 * head, head)
    if quirk == "pumped":
        columns["pumping"] = np.maximum(900 + 200 * season + 300 * slow_noise(0.99), 0).round()
        head -= 0.7 * answered(columns["pumping"], 40)
    head = 20 + head + 0.2 * head.std() * slow_noise(0.97)
    is_read = np.arange(days) % every == 0 if every else rng.random(days) < 1 / 30
    head[~is_read | (np.arange(days) < 365 * 10)] = np.nan
    frame = pd.DataFrame(
        {"date": pd.date_range("1990-01-01", periods=days), **columns, "head": head.round(3)}
    )
    return frame[365 * 7 :]


def _tables(folder: Path, groups: list[str]) -> Iterator[tuple[str, Any, str]]:
    if "records" in groups:
        yield from ((name, folder / f"{name}.csv", target) for name, target in _RECORDS.items())
    for case in _SYNTHETIC if "synthetic" in groups else ():
        yield "{} years, every {} days, response {}, {}".format(*case), synthetic_well(*case, seed=1), "head"


def _challenge(folder: Path, name: str, settings: list[str]) -> None:
    table, command = str(folder / f"{name}.csv"), [sys.executable, "-m", "nnstudio"]
    options = [word for setting in settings for word in ("--set", setting)]
    with tempfile.TemporaryDirectory() as work:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        for words in (
            ["train", table, "--target", "head", *options, "-o", f"{work}/well.nns"],
            ["predict", f"{work}/well.nns", table, "-o", f"{work}/heads.csv"],
        ):
            subprocess.run([*command, *words], check=True, capture_output=True)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])
        predicted = pd.read_csv(f"{work}/heads.csv", usecols=["date", "head_predicted"])
    both = pd.read_csv(folder / f"{name}_truth.csv").dropna().merge(predicted, on="date")
    errors = both["head_predicted"].to_numpy() - both["head"].to_numpy()
    nse = 1 - np.square(errors).mean() / both["head"].var(ddof=0)
    print(f"{name}: NSE {nse:.3f} on {len(both)} days (best team {_BEST_TEAM[name]}), {seconds:.1f} s of CPU")


def main(folder: Path, words: list[str]) -> None:
    groups = [word for word in words if "=" not in word] or ["records", "synthetic"]
    settings = [word for word in words if "=" in word]
    values: dict[str, Any] = dict(setting.split("=", 1) for setting in settings)
    for name, table, target in _tables(folder, groups):
        start = time.process_time()
        network = nnstudio.train(table, targets=target, **values)
        seconds, scores = time.process_time() - start, network.scores
        without = nnstudio.train(table, targets=target, **values | {"memory": "none"}).scores["test"]
        print(
            f"{name}: NSE {scores['test']['nse']:.3f}, linear {scores['baselines']['linear']['nse']:.3f}, "
            f"no memory {without['nse']:.3f}; spans {network.settings['memory']}, {seconds:.1f} s of CPU",
            flush=True,
        )
    for name in _BEST_TEAM if "challenge" in groups else ():
        _challenge(folder, name, settings)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])

"""How many new values the 90% intervals hold, overall and where the noise is least and most.

python -m benchmarks.intervals FIRST_SEED SEEDS [SETTING=VALUE ...]
python -m benchmarks.intervals PUBLIC

Each table is synthetic: 1,000 rows of five numbers and a label, with noise that varies tenfold. 10,000 fresh
rows are then predicted. Each cell is the mean over the seeds, then the least and the most.

PUBLIC is a folder of real dated tables. Each is learned up to a year, and its later years get 80% intervals.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import nnstudio
from nnstudio.data.table import Array

_ROWS, _FRESH, _LEVEL = 1000, 10_000, 0.9
_SITES = np.array(["north", "east", "south", "west"])
# The noise's relative size, from the inputs, the site's number and the true value on a scale of 0 to 1.
_NOISES: dict[str, Callable[[Array, Array, Array], Array]] = {
    "even": lambda x, site, truth: np.full(len(x), 4.0),
    "rises with an input": lambda x, site, truth: 1 + 9 * x[:, 0],
    "follows an idle input": lambda x, site, truth: 10 ** (1 - x[:, 4]),
    "jumps at a threshold": lambda x, site, truth: np.where(x[:, 1] > 0.6, 10, 1),
    "peaks mid-range": lambda x, site, truth: 1 + 9 * np.exp(-np.square((x[:, 2] - 0.5) / 0.2)),
    "grows with the prediction": lambda x, site, truth: 1 + 9 * truth,
    "differs by a label": lambda x, site, truth: np.array([2, 10, 1, 5])[site],
    "label and input, heavy tails": lambda x, site, truth: 10 ** ((site % 2 + x[:, 3]) / 2),
    "with the prediction, skewed": lambda x, site, truth: 10**truth,
}
# A file, its target, the last year learned, the years predicted, and settings.
_RECORDS: list[tuple[str, str, int, int, dict[str, Any]]] = [
    ("river_fulda", "Q", 1986, 2, {}),
    ("river_fulda", "Q", 1986, 2, {"memory": "none"}),
    ("river_fulda", "Q", 1986, 2, {"lags": 3}),
    *(("river_fulda", "Q", year, 2, {}) for year in range(1981, 1985)),
    ("seattle_weather", "precipitation", 2014, 1, {"inputs": ["temp_max", "temp_min", "wind"]}),
    ("well_netherlands", "head", 2011, 4, {}),
    ("well_usa", "head", 2012, 4, {}),
]


def table(kind: str, rows: int, rng: np.random.Generator) -> tuple[pd.DataFrame, Array]:
    """With the size of each row's noise."""
    x, site = rng.random((rows, 5)), rng.integers(len(_SITES), size=rows)
    truth = 2 * np.sin(3 * x[:, 0]) + 3 * x[:, 1] * x[:, 2] + x[:, 3] + 0.3 * site
    size = 0.1 * _NOISES[kind](x, site, np.clip((truth - 1) / 4, 0, 1))
    noise = rng.standard_t(3, rows) if "tails" in kind else rng.normal(size=rows)
    if "skewed" in kind:
        noise = rng.exponential(size=rows) - 1
    frame = pd.DataFrame(x, columns=list("abcde")).assign(site=_SITES[site], y=truth + size * noise)
    return frame, size


def coverage(kind: str, seed: int, settings: dict[str, str]) -> tuple[float, float, float]:
    """Overall, in the quietest quarter and in the noisiest."""
    rng = np.random.default_rng([seed, list(_NOISES).index(kind)])
    network = nnstudio.train(table(kind, _ROWS, rng)[0], targets="y", seed=seed, **settings)
    fresh, size = table(kind, _FRESH, rng)
    low, high = network.predict_interval(fresh, _LEVEL)
    measured = fresh["y"].to_numpy()
    inside = ((low <= measured) & (measured <= high))[np.argsort(size, kind="stable")]
    quarters = inside.reshape(4, -1).mean(axis=1)
    return inside.mean(), quarters[0], quarters[-1]


def main(first: int, count: int, settings: dict[str, str]) -> None:
    print("| Noise | All rows | Quietest quarter | Noisiest quarter | Within bounds |\n|---|---|---|---|---|")
    for kind in _NOISES:
        shares = 100 * np.array([coverage(kind, seed, settings) for seed in range(first, first + count)])
        within = ((shares >= [87, 82, 82]) & (shares <= [93, 97, 97])).all(axis=1).sum()
        cells = [f"{each.mean():.1f} ({each.min():.1f} to {each.max():.1f})" for each in shares.T]
        print(f"| {kind.capitalize()} | {' | '.join(cells)} | {within} of {count} |", flush=True)


def later_years(folder: Path) -> None:
    print("| Record | Learned to | Settings | All days | Highest tenth |\n|---|---|---|---|---|")
    for name, target, last, count, settings in _RECORDS:
        # The Fulda's line of units begins with a #.
        frame = pd.read_csv(folder / f"{name}.csv", comment="#")
        frame["date"] = pd.to_datetime(frame["date"], dayfirst=name == "river_fulda")
        years, y = frame["date"].dt.year, frame[target].to_numpy()
        network = nnstudio.train(frame[years <= last], targets=target, **settings)
        low, high = network.predict_interval(frame, 0.8)
        later = years.between(last + 1, last + count).to_numpy() & np.isfinite(y)
        inside, highest = ((low <= y) & (y <= high))[later], y[later] >= np.quantile(y[later], 0.9)
        print(f"| {name} | {last} | {settings} | {inside.mean():.0%} | {inside[highest].mean():.0%} |")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        later_years(Path(sys.argv[1]))
    else:
        main(int(sys.argv[1]), int(sys.argv[2]), dict(each.split("=", 1) for each in sys.argv[3:]))

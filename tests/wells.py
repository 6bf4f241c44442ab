"""A synthetic well whose level is a known response to the rain."""

import numpy as np
import pandas as pd

# A linear network is enough for this well, and trains in a moment.
LINEAR = {"targets": "head", "hidden": [], "trainer": "trainlm", "epochs": 5, "validation": "none"}


def well(days=900, span=30, every=1, start="2001-01-01", seed=0):
    """The head rises 0.2 for each unit of the rain's fading average. It is measured `every` so many days."""
    rng = np.random.default_rng(seed)
    rain = rng.exponential(6, days).round(1) * (rng.random(days) < 0.4)
    wet = pd.Series([2.4, *rain]).ewm(alpha=1 - np.exp(-1 / span), adjust=False).mean().to_numpy()[1:]
    head = np.where(np.arange(days) % every, np.nan, 10 + 0.2 * wet + rng.normal(0, 0.005, days))
    dates, wind = pd.date_range(start, periods=days), rng.normal(4, 1, days).round(2)
    return pd.DataFrame({"date": dates, "rain": rain, "wind": wind, "head": head})

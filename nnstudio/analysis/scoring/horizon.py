"""The scores of a series' forecasts over its horizon."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from nnstudio.analysis.scoring.scores import Predictions, score, score_text
from nnstudio.analysis.series.choices import SeriesPlan
from nnstudio.analysis.series.horizon import METHODS
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.support.messages import N_, Message

FORECAST_TITLES = {
    "forecast": N_("Forecast"),
    "network": N_("Network alone"),
    "last": N_("Last value"),
    "seasonal_naive": N_("Seasonal naive"),
    "theta": N_("Theta"),
}


def horizon_scores(data: Dataset, series: SeriesPlan, trials: Sequence[Array]) -> dict[str, Any] | None:
    """`trials` are those of `trial_forecasts`. Each method is scored on the steps that all could forecast."""
    made = [np.asarray(~np.isnan(each).any(axis=0)) for each in trials]
    rows, *forecasts = np.hstack([each[:, scored] for each, scored in zip(trials, made, strict=True)])
    if not len(rows):
        return None
    methods = {
        name: score(data, Predictions(rows.astype(int), forecast[:, None], None))
        for name, forecast in zip(METHODS, forecasts, strict=True)
    }
    if not series.is_averaged:
        del methods["network"]
    if series.season == 1:
        del methods["seasonal_naive"]
    return {
        "horizon": series.horizon,
        # Fewer than the horizon, where the test period is shorter.
        "steps": max(int(np.nonzero(each)[1].max(initial=0)) for each in made) + 1,
        "origins": sum(len(np.unique(np.nonzero(each)[0])) for each in made),
        "methods": methods,
    }


def horizon_headline(scores: dict[str, Any]) -> Message:
    rmse, steps = score_text("rmse", scores["methods"]["forecast"]["rmse"]), scores["steps"]
    if steps == 1:
        return Message("RMSE {rmse}, one step ahead", rmse=rmse)
    return Message("RMSE {rmse}, 1 to {steps} steps ahead", rmse=rmse, steps=steps)


def horizon_testing(scores: dict[str, Any], others: Collection[str]) -> Message:
    """`others` are the inputs beside the target's past and the time."""
    told = Message(
        "Forecasts were made from {count} of the last rows, by networks that had learned only earlier rows.",
        count=scores["origins"],
    )
    if scores["steps"] < scores["horizon"]:
        told = Message(
            "{told} The test period is too short for the horizon of {horizon}.",
            told=told,
            horizon=scores["horizon"],
        )
    return Message("{told} The other inputs were taken as known.", told=told) if others else told

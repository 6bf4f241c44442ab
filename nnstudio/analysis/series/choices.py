"""What is chosen for a series: its season and horizon, a logarithm, differences, and the lags.

Every choice is made from the rows before the test period. benchmarks/forecasts.py measures them.
"""

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.seasons import calendar_seasons, interpolated, likeliest_season, seasonal_pattern
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.series.transforms import Transform
from nnstudio.data.table import Array, Table
from nnstudio.engine.training.forecast_settings import MAX_STEPS
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Remedy, listed

USUAL_HORIZON = 6
# Past this F, a season is worth the noise that its difference doubles.
_STRONG_SEASON = 4
# A longer season costs the network too many rows. The smoothing still follows it.
_MAX_SEASON = 336
# The 10% point of the KPSS statistic: past it, a series has no steady level.
_KPSS_LIMIT = 0.347
# A shorter series cannot show that its level is steady.
_MIN_FOR_A_LEVEL = 50
_USUAL_LAGS, _MAX_LAGS = 2, 12
_ROWS_A_LAG = 4
# The gain in log-likelihood for which a logarithm is taken.
_LEAD_FOR_LOGARITHM = 1.0


@dataclass(frozen=True)
class SeriesPlan:
    """How a network that reads its target's past is scored and forecasts. A season of 1 is none."""

    season: int = 1
    # 0 where forecasts are not scored.
    horizon: int = USUAL_HORIZON
    is_averaged: bool = False
    # Whether the lags were left to the studio.
    is_automatic: bool = False


def is_dated_and_alone(table: Table, column_roles: ColumnRoles) -> bool:
    """Whether one numeric target has only its own past and the time to go by."""
    others = set(column_roles.inputs) - {*column_roles.targets, *column_roles.clock}
    return bool(
        column_roles.clock and len(column_roles.targets) == 1 and not (others or column_roles.classes)
    )


def seasons_of(model: Supervised, table: Table, column_roles: ColumnRoles) -> tuple[int, ...]:
    if model.season != "auto":
        return () if model.season == "none" else (model.season,)
    clocks = [table.column(name) for name in column_roles.clock]
    return calendar_seasons(clocks) if clocks else ()


def horizon_of(model: Supervised, season: int) -> int:
    if model.horizon == "auto":
        return min(season, MAX_STEPS) if season > 1 else USUAL_HORIZON
    return 0 if model.horizon == "none" else model.horizon


def chosen_series(
    model: Supervised, table: Table, column_roles: ColumnRoles, line: DelayLine, early: Array
) -> tuple[SeriesPlan, DelayLine, list[Message]]:
    """`early` is the target before the test period, oldest first."""
    name, is_alone = column_roles.targets[0], is_dated_and_alone(table, column_roles)
    is_automatic = model.delays == (0,)
    season = likeliest_season(early, seasons_of(model, table, column_roles))
    is_averaged = model.smoothing == "yes" or (model.smoothing == "auto" and is_alone)
    y = interpolated(early[np.argmax(~np.isnan(early)) :])
    # Differences read further back than the lags, so they do not come unasked where those were set.
    usual = _usual_differences(y, season) if is_alone and line.earlier == "drop" else ()
    differences = model.differences if model.differences != "auto" else usual if is_automatic else ()
    logarithm = model.logarithm == "yes" or (
        model.logarithm == "auto"
        and is_automatic
        and line.earlier == "drop"
        and _suits_logarithm(y, differences)
    )
    transform = Transform(name, logarithm, differences)
    if logarithm or differences:
        line = replace(line, transform=transform)
    if is_automatic:
        line = replace(line, delays=_usual_lags(transform.along(early), season))
    series = SeriesPlan(season, horizon_of(model, season), is_averaged, is_automatic)
    notes = _notes(model, series, line, transform)
    if usual and model.differences == "auto" and not is_automatic and is_averaged:
        remedy = Remedy(Message("Take differences"), {"differences": usual})
        notes.append(Message("With the lags set, the network reads the values as they are.", remedy=remedy))
    return series, line, notes


def _usual_differences(y: Array, season: int) -> tuple[int, ...]:
    is_long_enough = len(y) >= 2 * season and season <= _MAX_SEASON
    if is_long_enough and seasonal_pattern(y, season).f_ratio > _STRONG_SEASON:
        return (season,)
    return (1,) if len(y) < _MIN_FOR_A_LEVEL or _kpss(y) > _KPSS_LIMIT else ()


def _kpss(y: Array) -> float:
    """Kwiatkowski, Phillips, Schmidt and Shin (1992): how far the running sum strays from the mean's."""
    e, lags = y - y.mean(), int(4 * (len(y) / 100) ** 0.25)
    long_run = e @ e + 2 * sum((1 - k / (lags + 1)) * (e[k:] @ e[:-k]) for k in range(1, lags + 1))
    return float(np.square(e.cumsum()).sum() / (len(y) * long_run)) if long_run > 0 else 0.0


def _suits_logarithm(y: Array, differences: tuple[int, ...]) -> bool:
    """Whether changes are more nearly of one size as ratios than as amounts, by Box and Cox's likelihood."""
    differences = differences or (1,)
    first = sum(differences)
    if y.min() <= 0 or len(y) < first + 3:
        return False
    plain, logged = (Transform("", each, differences).along(y)[first:].std() for each in (False, True))
    if min(plain, logged) == 0:
        return bool(plain > 0)
    return bool((len(y) - first) * np.log(plain / logged) - np.log(y[first:]).sum() > _LEAD_FOR_LOGARITHM)


def _usual_lags(u: Array, season: int) -> tuple[int, ...]:
    """The last few rows, as many as a linear fit has use for by Schwarz's criterion; and a season back."""
    count = int(np.sum(~np.isnan(u)))
    most = int(np.clip(count // _ROWS_A_LAG, 1, _MAX_LAGS))
    least = order = min(_USUAL_LAGS, most)
    windows = np.lib.stride_tricks.sliding_window_view(np.append(np.full(most, np.nan), u), most + 1)[:, ::-1]
    windows = windows[~np.isnan(windows).any(axis=1)]
    if len(windows) >= 2 * most + 2:
        windows = windows - windows.mean(axis=0)
        t, noise = windows[:, 0], 1e-12 * np.square(windows[:, 0]).sum() + 1e-300

        def criterion(lags: int) -> float:
            x = windows[:, 1 : lags + 1]
            left = np.square(t - x @ np.linalg.lstsq(x, t)[0]).sum()
            return float(len(t) * np.log(left + noise) + lags * np.log(len(t)))

        order = min(range(least, most + 1), key=criterion)
    has_season = 1 < season <= _MAX_SEASON and count >= 2 * season + _ROWS_A_LAG
    return tuple(sorted({*range(1, order + 1), *([season] if has_season else [])}))


def _notes(model: Supervised, series: SeriesPlan, line: DelayLine, transform: Transform) -> list[Message]:
    """A sentence for each automatic choice, with the click that reverses it."""
    notes = []
    if series.is_automatic:
        notes.append(
            Message(
                "“{column}” is forecast from its own past, {lags} rows back.",
                column=transform.column,
                lags=listed(list(map(str, line.delays)), _MAX_LAGS + 1),
                remedy=Remedy(Message("Fit a curve to the time instead"), {"lags": 0}),
            )
        )
    if series.is_averaged and model.smoothing == "auto":
        notes.append(
            Message(
                "Forecasts average the network with exponential smoothing.",
                remedy=Remedy(Message("Use the network alone"), {"smoothing": "no"}),
            )
        )
    if series.season > 1 and model.season == "auto" and series.horizon:
        notes.append(
            Message(
                "The dates give a season of {count} rows.",
                count=series.season,
                remedy=Remedy(Message("Use no season"), {"season": "none"}),
            )
        )
    if transform.logarithm and model.logarithm == "auto":
        notes.append(
            Message(
                "Its swings grow with its level, so the network learns its logarithm.",
                remedy=Remedy(Message("Take no logarithm"), {"logarithm": "no"}),
            )
        )
    if transform.differences and model.differences == "auto":
        remedy, back = Remedy(Message("Take no differences"), {"differences": ()}), transform.differences[0]
        notes.append(
            Message("It may have no steady level, so the network learns each row's change.", remedy=remedy)
            if back == 1
            else Message("The network learns the change from a season before.", remedy=remedy)
        )
    return notes

"""The range and ticks of one axis of a plot."""

import math
from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.table import Array
from nnstudio.render.plots.date_ticks import date_ticks
from nnstudio.render.style.faces import number

_HUGE = 1e306  # leaves room to pad and round a range without overflow


@dataclass(frozen=True)
class Axis:
    """On a log axis `low` and `high` are powers of ten."""

    low: float
    high: float
    log: bool = False
    whole: bool = False
    # Whether its values are seconds since 1970.
    dates: bool = False

    def shares(self, values: Array) -> Array:
        """How far along the axis values lie, from 0 to 1. A log axis puts zero on its floor."""
        with np.errstate(all="ignore"):
            places = np.where(values <= 0, self.low, np.log10(values)) if self.log else values
            shares = ((places - self.low) / (self.high - self.low)).clip(-1000, 1000)
        return np.where(np.isfinite(values), shares, np.nan)

    def value(self, share: float) -> float:
        place = self.low + share * (self.high - self.low)
        return 10 ** min(place, 308) if self.log else place

    def ticks(self, most: float) -> list[tuple[float, str]]:
        """Round values as shares of the axis, with their labels: about `most` at most, and two at least."""
        most = max(most, 1)
        find = self._date_ticks if self.dates else self._log_ticks if self.log else self._plain_ticks
        while len(ticks := find(most)) < 2 and most < 6:
            most *= 1.3
        span = self.high - self.low
        return [((place - self.low) / span, label) for place, label in ticks]

    def _date_ticks(self, most: float) -> list[tuple[float, str]]:
        return date_ticks(self.low, self.high, most)

    def _plain_ticks(self, most: float) -> list[tuple[float, str]]:
        step = _round_step((self.high - self.low) / most, whole=self.whole)
        places = _multiples(step, self.low, self.high)
        power, size = math.floor(math.log10(step) + 1e-9), max(abs(self.low), abs(self.high))
        if size >= 1e7 or size < 1e-3:
            digits = max(1, math.floor(math.log10(size)) - power + 1)
            return [(place, _scientific(place, digits)) for place in places]
        return [(place, f"{place:.{max(0, -power)}f}") for place in places]

    def _log_ticks(self, most: float) -> list[tuple[float, str]]:
        span = self.high - self.low
        # At the limits of a float, values between the powers of ten cannot be told apart.
        divisible = self.low > -305 and self.high < 305
        if divisible and span < 0.9:
            plain = Axis(self.value(0), self.value(1))._plain_ticks(most)
            return [(math.log10(value), label) for value, label in plain if value > 0]
        if divisible and span <= 2 and span * 3.3 <= most:
            powers = range(math.floor(self.low), math.ceil(self.high) + 1)
            places = [power + math.log10(factor) for power in powers for factor in (1, 2, 5)]
            return [
                (at, f"{10**at:.4g}" if -3 < at < 4 else number(10**at, 1))
                for at in places
                if self.low <= at <= self.high
            ]
        step = _round_step(span / most, whole=True)
        powers_shown = [round(place) for place in _multiples(step, self.low, self.high)]
        return [(power, f"{10.0**power:g}" if -1 <= power <= 2 else f"1e{power}") for power in powers_shown]


def fixed_axis(ends: tuple[float, float] | None, *, log: bool = False, whole: bool = False) -> Axis | None:
    """None where the ends cannot bound an axis."""
    if ends is None or not np.isfinite(ends).all() or (log and min(ends) <= 0):
        return None
    low, high = sorted(np.log10(ends) if log else np.clip(ends, -_HUGE, _HUGE))
    return Axis(*_apart(float(low), float(high), whole=whole or log), log, whole)


def dated_axis(seconds: Array, margin: float = 0.02) -> Axis:
    """Wide enough for two ticks, however close the moments are: a lone one gets days on each side."""
    seconds = seconds[np.isfinite(seconds)]
    low, high = (float(seconds.min()), float(seconds.max())) if len(seconds) else (0.0, 0.0)
    spare = max(margin * (high - low), 1 - (high - low) / 2) if high > low else 4 * 86_400
    return Axis(low - spare, high + spare, dates=True)


def fitted_axis(values: Array, *, log: bool, whole: bool, padded: bool, before: Axis | None = None) -> Axis:
    """Round ends that hold every finite value.

    `before` is the last frame's axis of a moving plot. It is kept while it serves, and is otherwise
    replaced by one with room to spare, so that the axes move in rare steps.
    """
    values = values[np.isfinite(values)]
    log = log and bool((values > 0).any())
    if log:
        places = np.log10(values[values > 0])
        # Zeros lie on the floor, which must then be clear of every true value.
        low, high = places.min() - (0.5 if len(places) < len(values) else 0), places.max()
    elif len(values):
        low, high = np.clip([values.min(), values.max()], -_HUGE, _HUGE)
    else:
        low, high = 0, 1
    low, high = _apart(float(low), float(high), whole=whole or log)
    margin = (high - low) * 0.04 if padded else 0
    tight = Axis(low - margin, high + margin, log, whole)
    if before is not None and _serves(before, tight):
        return before
    step = _round_step((high - low) / (16 if before is None else 4), whole=whole or log)
    if before is not None:
        low, high = tight.low, tight.high
    return replace(
        tight,
        low=min(tight.low, math.floor(low / step + 1e-9) * step),
        high=max(tight.high, math.ceil(high / step - 1e-9) * step),
    )


def _serves(axis: Axis, tight: Axis) -> bool:
    holds = axis.log == tight.log and axis.low <= tight.low and tight.high <= axis.high
    return holds and axis.high - axis.low <= max(3 * (tight.high - tight.low), 2 if axis.log else 0)


def _apart(low: float, high: float, *, whole: bool) -> tuple[float, float]:
    """Widen a range too narrow to divide."""
    size = max(abs(low), abs(high))
    if high - low > max(size * 1e-12, 1e-305):
        return low, high
    if whole and size < 1e9:
        return (0, 1) if size == 0 else (low - 1, high + 1)
    reach = size / 10 if size > 1e-304 else 1
    return low - reach, high + reach


def _round_step(least: float, *, whole: bool) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least * (1 - 1e-9))
    return max(step, 1) if whole else step


def _multiples(step: float, low: float, high: float) -> list[float]:
    return [count * step for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]


def _scientific(value: float, digits: int) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{float(mantissa):.15g}e{int(exponent)}" if value else "0"

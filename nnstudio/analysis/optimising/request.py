"""What a search for the best inputs is asked, in the user's own names."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from nnstudio.analysis.intervals.calibration import USUAL_LEVEL
from nnstudio.support.messages import SettingProblem


@dataclass(frozen=True)
class Aim:
    """`of` is a target, a class's probability such as p(yes), an input, or a formula of them."""

    kind: Literal["maximise", "minimise", "reach"]
    of: str
    # What to reach: a number, or a class.
    value: Any = None


@dataclass(frozen=True)
class Request:
    aims: tuple[Aim, ...]
    # Each a lower and an upper end. An end that is None or blank stays at the training range's.
    bounds: Mapping[str, Any] = field(default_factory=dict)
    fixed: Mapping[str, Any] = field(default_factory=dict)
    constraints: tuple[str, ...] = ()
    whole: tuple[str, ...] = ()
    # Keep as near to a training row as those lie to each other.
    near_data: bool = False
    level: float = USUAL_LEVEL
    seed: int = 0


def request_of(
    *,
    maximise: str | Iterable[str] = (),
    minimise: str | Iterable[str] = (),
    reach: Mapping[str, Any] | None = None,
    bounds: Mapping[str, Any] | None = None,
    fix: Mapping[str, Any] | None = None,
    subject_to: str | Iterable[str] = (),
    whole: str | Iterable[str] = (),
    near_data: bool = False,
    level: float = USUAL_LEVEL,
    seed: int = 0,
) -> Request:
    """From the words of Python and the command line."""

    def texts(given: str | Iterable[str]) -> tuple[str, ...]:
        return (given,) if isinstance(given, str) else tuple(map(str, given))

    if not all(isinstance(each, Mapping | None) for each in (reach, bounds, fix)):
        raise SettingProblem("reach, bounds and fix each take a dict, by column name.")
    aims = (
        *(Aim("maximise", name) for name in texts(maximise)),
        *(Aim("minimise", name) for name in texts(minimise)),
        *(Aim("reach", str(name), value) for name, value in (reach or {}).items()),
    )
    return Request(aims, bounds or {}, fix or {}, texts(subject_to), texts(whole), near_data, level, seed)


def number_for(name: str, given: Any) -> float:
    try:
        value = float(given.replace("−", "-") if isinstance(given, str) else given)
    except (TypeError, ValueError):
        value = math.nan
    if not abs(value) < 1e100:
        raise SettingProblem("“{column}” needs a number, not “{text}”.", column=name, text=str(given)[:40])
    return value


def ends_for(name: str, given: Any, low: float, high: float) -> tuple[float, float]:
    """`low` and `high` stand in for an end that is left out."""
    if isinstance(given, str) or not hasattr(given, "__len__") or len(given) != 2:
        raise SettingProblem("The bounds of “{column}” need a lower and an upper end.", column=name)
    low, high = (
        usual if end is None or not str(end).strip() else number_for(name, end)
        for end, usual in zip(given, (low, high), strict=True)
    )
    if low > high:
        raise SettingProblem(
            "“{column}” cannot run from {low:g} up to {high:g}. Give both ends, the lower first.",
            column=name,
            low=low,
            high=high,
        )
    return low, high

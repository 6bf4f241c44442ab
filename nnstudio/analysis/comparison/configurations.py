"""The settings that a comparison can vary, values worth trying, and the configurations that they make."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from nnstudio.analysis.plan import make_plan
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import Problem, SettingProblem, listed
from nnstudio.support.settings import Spec

MAX_CONFIGURATIONS, MAX_SEEDS, DEFAULT_SEEDS = 100, 100, 5
_MAX_SUGGESTED = 6
# They decide which rows train, and a fair comparison gives every configuration the same ones.
_SPLIT_SETTINGS = ("holdout", "folds", "validation", "rows")
_STOP_SETTINGS = ("goal", "epochs")


@dataclass(frozen=True, eq=False)
class Configuration:
    name: str
    # The varied settings that it has, with its values.
    values: Mapping[str, Any]
    experiment: Experiment

    def seeded(self, seed: int) -> Experiment:
        return self.experiment.with_values({"seed": seed})


def resolved_model(experiment: Experiment) -> Model:
    """The model with its automatic settings chosen, or as it is if it cannot work."""
    experiment = experiment.alone()
    try:
        plan = make_plan(experiment)
        return experiment.model.resolved(plan.dataset(experiment.table, plan.split))
    except Problem:
        return experiment.model


def variable_settings(model: Model) -> dict[str, Spec]:
    """What a comparison can vary, the most telling first: the method, the rates, then the rest."""
    found = [
        spec
        for spec, _ in model.entries()
        if spec.section != "none"
        and spec.name not in (*_SPLIT_SETTINGS, *model.uncompared)
        and (spec.free in (int, float, bool) or (spec.free is None and len(spec.choices) > 1))
    ]
    found.sort(
        key=lambda spec: (
            not spec.is_method,
            spec.more,
            spec.section == "data",
            spec.name in _STOP_SETTINGS,
            not (spec.live or spec.editor == "layers"),
        )
    )
    return {spec.name: spec for spec in found}


def options(spec: Spec) -> list[Any]:
    """Every value of a setting that has only a few; empty if its values are typed."""
    if spec.free is bool:
        return [False, True]
    return [] if spec.free or spec.is_list else [name for name in spec.choices if name != "auto"]


def suggestions(model: Model, name: str) -> list[Any]:
    """Values around the present one, all of which the setting takes."""
    spec, present = variable_settings(model)[name], model.values()[name]
    if every := options(spec):
        # Like choices are declared together, so an even sample gives one of each kind.
        count = min(len(every), _MAX_SUGGESTED)
        places = {round(k * (len(every) - 1) / max(count - 1, 1)) for k in range(count)}
        return [each for place, each in enumerate(every) if place in places or each == present]
    candidates: list[Any]
    if not spec.is_list:
        candidates = _around(spec, present)
    elif not isinstance(present, tuple):
        candidates = [(each,) for each in _around(spec, None)] if spec.free else [present]
    elif spec.free:
        candidates = [(each, *present[1:]) for each in _around(spec, present[0] if present else None)]
    else:
        candidates = [present, *((each, *present[1:]) for each in spec.choices if each != "auto")]
    taken = []
    for value in dict.fromkeys(candidates):
        with suppress(SettingProblem):
            taken.append(model.with_values({name: value}).values()[name])
    return taken[:_MAX_SUGGESTED]


def _around(spec: Spec, present: Any) -> list[Any]:
    number = present if isinstance(present, int | float) else 0
    if spec.free is int:
        return [(number + 1) // 2, number, 2 * number, 4 * number] if number else [0, 2, 4, 8]
    if spec.bounds.get("le", spec.bounds.get("lt")) == 1 and not 0 < number < 0.1:
        return sorted({0.1, 0.5, 0.7, 0.9, number})
    if not number:
        return [0, 0.001, 0.01, 0.1]
    return sorted({number, *(float(f"{number * factor:.2g}") for factor in (0.1, 0.3, 3, 10))})


def value_word(value: Any) -> str:
    """A value as it is typed in a list. The items of one value, such as layer sizes, are joined by -."""
    if isinstance(value, tuple):
        return "-".join(map(value_word, value)) or "none"
    return f"{value:.10g}" if isinstance(value, float) else str(value).lower()


def typed_values(text: str) -> list[str]:
    return re.findall(r"[^\s,，;；、]+", text)


def _values(spec: Spec, given: Any) -> list[Any]:
    if isinstance(given, str):
        given = typed_values(given)
    values = list(given) if isinstance(given, Iterable) else [given]
    if not values:
        raise SettingProblem("Give at least one value of {name} to compare.", name=spec.name)
    # A minus sign that follows nothing, or an exponent, joins nothing.
    joint = re.compile(r"(?<=\w)(?<!\d[eE])-")
    return [joint.sub(",", each) if spec.is_list and isinstance(each, str) else each for each in values]


def configurations_of(
    experiment: Experiment, vary: Mapping[str, Any], resolved: Model
) -> tuple[Configuration, ...]:
    """One for each combination. A setting's values are a list, typed text, or None for the suggestions."""
    experiment, known = experiment.alone(), variable_settings(resolved)
    vary = dict(vary) or dict.fromkeys(list(known)[:1])
    if not vary:
        raise Problem("{model} has no setting to compare.", model=resolved.name)
    part_names = [name for name, spec in known.items() if spec.parts]
    lists = {
        name: _values(known[name], suggestions(resolved, name) if vary[name] is None else vary[name])
        for name in part_names
        if name in vary
    }
    # A compared trainer brings settings that the present one may lack.
    owners = dict.fromkeys(known, resolved)
    for name, values in lists.items():
        for model in (resolved.with_values({name: value}) for value in values):
            owners = dict.fromkeys(variable_settings(model), model) | owners
    for name in [name for name in vary if name not in lists]:
        if name not in owners:
            raise SettingProblem(
                "A comparison cannot vary “{name}”. It can vary: {names}.",
                name=name,
                names=listed([*owners], 40),
            )
        given = suggestions(owners[name], name) if vary[name] is None else vary[name]
        lists[name] = _values(variable_settings(owners[name])[name], given)
    if (count := math.prod(map(len, lists.values()))) > MAX_CONFIGURATIONS:
        raise SettingProblem(
            "That makes {count} configurations, and a comparison takes at most {most}. Give fewer values.",
            count=count,
            most=MAX_CONFIGURATIONS,
        )
    if lists.keys() - experiment.model.values().keys():
        # The setting belongs to a trainer that was chosen automatically, which must then stay.
        chosen = resolved.values()
        experiment = experiment.with_values({name: chosen[name] for name in part_names if name not in lists})
    found = [
        _configuration(experiment, dict(zip(lists, each, strict=True)), part_names)
        for each in itertools.product(*lists.values())
    ]
    return tuple({configuration.name: configuration for configuration in found}.values())


def _configuration(experiment: Experiment, changes: dict[str, Any], part_names: list[str]) -> Configuration:
    parts = {name: changes[name] for name in part_names if name in changes}
    experiment = experiment.with_values(parts)
    own = [name for name in changes if name in experiment.model.values()]
    experiment = experiment.with_values({name: changes[name] for name in own})
    values = {name: experiment.model.values()[name] for name in own}
    methods = [spec.name for spec, _ in experiment.model.entries() if spec.is_method]
    words = [value if name in methods else f"{name}={value_word(value)}" for name, value in values.items()]
    return Configuration(" ".join(words), values, experiment)


def seeds_of(experiment: Experiment, count: Any) -> tuple[int, ...]:
    """The experiment's own seed, and those that follow it."""
    text = str(count).strip()
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_SEEDS):
        raise SettingProblem("The number of seeds is a whole number from 1 to {most}.", most=MAX_SEEDS)
    return tuple((experiment.seed + k) % 2**31 for k in range(int(text)))

"""Finds the cases of the shared family suite, through the samples and the declared settings.

A family needs only a sample. It may add `cases/<its name>.py`, holding any of:

    SAMPLE    the sample on which its trainers and settings are tried (otherwise its first)
    SAMPLES   for a setting or a part, another sample on which to try it
    CONTEXTS  for a setting, the other settings under which it has an effect
    VALUES    for a setting, the values to try, where halving it or taking each other choice will not do
"""

import dataclasses
import runpy
from functools import cache
from pathlib import Path

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.training.supervised import Supervised
from nnstudio.lessons.samples import all_samples
from nnstudio.support.settings import specs

SHORT_RUN = 12
# They do nothing alone, but say how other settings are to be read. See test_links.py.
RECORDS = ("addressed_in",)
# No lesson has a wild target. See committee/test_default.py.
_TRIED_ELSEWHERE = ("outliers",)

# The delay line is the same for every family.
_USUAL = {
    "SAMPLES": {"earlier": "time-delay", "sequences": "time-delay"},
    "CONTEXTS": {"earlier": {"delays": [0, 1]}},
    "VALUES": {"delays": [[0, 1], [2]], "earlier": ["zeros", [0.5]], "rows": ["sequence"], "sequences": [""]},
}


@cache
def hints(family):
    path = Path(__file__).parent / "cases" / f"{family}.py"
    own = runpy.run_path(str(path)) if path.exists() else {}
    return {"SAMPLE": own.get("SAMPLE")} | {kind: usual | own.get(kind, {}) for kind, usual in _USUAL.items()}


@dataclasses.dataclass(frozen=True)
class Case:
    sample: str
    # The trainer, or any other part that brings settings of its own: (setting, choice).
    part: tuple[str, ...] = ()

    def __str__(self):
        return "-".join([self.sample, *self.part[1:]])

    @property
    def family(self):
        return all_samples()[self.sample].model

    def experiment(self, **changes):
        experiment = all_samples()[self.sample].experiment()
        short = {"epochs": SHORT_RUN} if "epochs" in experiment.values() else {}
        return experiment.with_values(short | dict([self.part] if self.part else [])).with_values(changes)

    def trial(self, name):
        """An experiment in which the setting matters, and other values for it."""
        case = dataclasses.replace(self, sample=hints(self.family)["SAMPLES"].get(name, self.sample))
        experiment = case.experiment(**hints(self.family)["CONTEXTS"].get(name, {}))
        return experiment, self.other_values(experiment, name)

    def other_values(self, experiment, name):
        spec, value = next(each for each in Study(experiment).run.model.entries() if each[0].name == name)
        values = hints(self.family)["VALUES"].get(name) or _other_values(spec, value)
        assert values, f"Give VALUES[{name!r}] in tests/engine/cases/{self.family}.py"
        return values


def _other_values(spec, value):
    if spec.is_list:
        return []
    others = [choice for choice in spec.choices if choice not in ("auto", value)]
    number = 0 if isinstance(value, str) else value
    if spec.free is bool:
        others.append(not value)
    elif spec.free is int:
        others.append(number // 2 if number > 3 else number + 1)
    elif spec.free is float:
        others.append(number / 2 or 0.125)
    return others


def samples_of(family):
    return [name for name, sample in all_samples().items() if sample.model == family.name]


def _main_sample(family):
    return hints(family.name)["SAMPLE"] or samples_of(family)[0]


def _parts(family):
    return [
        (Case(hints(family.name)["SAMPLES"].get(name, _main_sample(family)), (spec.name, name)), part)
        for spec in specs(family).values()
        for name, part in spec.parts.items()
    ]


_SAMPLED = [family for family in FAMILIES if samples_of(family)]
MAIN_CASES = [Case(_main_sample(family)) for family in _SAMPLED]
PART_CASES = [case for family in _SAMPLED for case, _ in _parts(family)]
CASES = [*map(Case, all_samples()), *PART_CASES]
SETTINGS = [
    (case, name)
    for family in _SAMPLED
    for case, owner in [(Case(_main_sample(family)), family), *_parts(family)]
    for name in specs(owner)
    # What happens to the data before and after the network is one piece of code, tried once.
    if (family.name == "backprop" or name not in specs(Supervised)) and name not in RECORDS + _TRIED_ELSEWHERE
]


def finished(experiment):
    study = Study(experiment)
    study.advance()
    return study


def bits(value):
    """Arrays, at any depth, as something that == compares exactly."""
    if isinstance(value, np.ndarray):
        return value.shape, value.tolist() if value.dtype == object else value.tobytes()
    if dataclasses.is_dataclass(value):
        return bits(vars(value))
    if isinstance(value, dict):
        return {key: bits(item) for key, item in value.items()}
    return [bits(item) for item in value] if isinstance(value, list | tuple) else value


def state(run):
    return bits(run.checkpoint())


def outcome(study):
    run = study.run
    return bits([run.checkpoint(), run.snapshot().curves, run.stop, study.held_out])


def halfway(experiment):
    """A study paused near the middle of its way, and off an epoch's end where it can be."""
    study = Study(experiment)
    study.advance(max(finished(experiment).run.furthest // 2 - 1, 1))
    return study

"""Which methods are compared, with what settings, and on which folds."""

from dataclasses import replace
from typing import Any

from nnstudio.analysis.comparison.configurations import typed_values
from nnstudio.analysis.plan import Plan, make_plan
from nnstudio.analysis.scoring.baselines import known_rows
from nnstudio.analysis.scoring.rivals import RIVALS
from nnstudio.data.preparing.dependence import ways_to_split
from nnstudio.data.preparing.splits import Split
from nnstudio.data.roles.gaps import with_gaps
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families import COMPARED, FAMILIES, family
from nnstudio.engine.training.binary import Binarising
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, SettingProblem, listed

USUAL_METHODS = (*(each.name for each in COMPARED), *RIVALS)
# Two rounds of five folds. Every fold tunes every method afresh, so more take long.
USUAL_SEEDS = 2
# A network with a state, or one that reads bits, would need other rows than the rest.
_NETWORKS = tuple(
    each.name
    for each in FAMILIES
    if issubclass(each, Supervised) and not each.remembers and not issubclass(each, Binarising)
)


def methods_of(given: Any) -> tuple[str, ...]:
    """From a list of names, typed text, or None for the usual ones."""
    if given is None:
        return USUAL_METHODS
    words = given if isinstance(given, list | tuple) else typed_values(str(given))
    names = tuple(dict.fromkeys(str(word).lower() for word in words))
    if not names:
        raise SettingProblem("Give at least one value of {name} to compare.", name="model")
    if unknown := [name for name in names if name not in (*_NETWORKS, *RIVALS)]:
        raise SettingProblem(
            "“{name}” cannot enter a comparison of methods. Choose among {names}.",
            name=unknown[0],
            names=listed([*dict.fromkeys([*USUAL_METHODS, *_NETWORKS])], 30),
        )
    return names


def title_of(method: str, *, classes: bool) -> Message:
    rival = RIVALS.get(method)
    if rival is None:
        return Message(family(method).title)
    return Message(rival.class_title if classes and rival.class_title else rival.title)


def _automatic(experiment: Experiment, network: str) -> Experiment:
    """That network with the experiment's settings for the data, and all else automatic."""
    model, shared = family(network)(), Supervised.model_fields
    changed = {
        spec.name: value
        for spec, value in experiment.model.entries()
        if isinstance(experiment.model, Supervised) and spec.name in shared and value != spec.default
    }
    if isinstance(experiment.model, Supervised) and experiment.model.remembers:
        changed["rows"] = "sequence"
    return replace(experiment, model=model.with_values(changed)).alone()


def network_experiment(experiment: Experiment, network: str) -> Experiment:
    """The experiment's own model keeps what the user set."""
    return experiment.alone() if network == experiment.model.name else _automatic(experiment, network)


def shared_experiment(experiment: Experiment) -> Experiment:
    """What decides the rows, the inputs and the folds of every method."""
    return _automatic(experiment, USUAL_METHODS[0])


def has_own_settings(experiment: Experiment, methods: tuple[str, ...]) -> bool:
    name = experiment.model.name
    return (
        name in methods and experiment.alone().model.values() != _automatic(experiment, name).model.values()
    )


def shared_plan(experiment: Experiment) -> Plan:
    """Its `folds` test every method. Left automatic they cover every row, or else the latest ones."""
    shared = shared_experiment(experiment)
    plan = make_plan(shared, needs_groups=True)
    is_tested = plan.folds or len(plan.split.test)
    if is_tested and shared.values()["holdout"] == "auto" and not plan.column_roles.split:
        is_in_time = plan.method == "later" or plan.preparation.line.in_order
        folded = shared.with_values({"holdout": "backtest" if is_in_time else "folds"})
        plan = make_plan(folded, needs_groups=True)
    folds = tuple(fold for fold in plan.folds or (plan.split,) if len(fold.test))
    if not folds:
        raise Problem(
            "Methods are compared on test rows, and there are none. It takes ten rows or more, and a "
            "“Test on” other than nothing."
        )
    return replace(plan, folds=folds, other_folds=())


def tuning_groups(experiment: Experiment, plan: Plan, fold: Split) -> Array | None:
    """The rows that stay together in tuning. A split column's test rows have no say in finding them."""
    line = plan.preparation.line
    if (
        not plan.column_roles.split
        or line.in_order
        or line.spans
        or experiment.values()["rows"] == "independent"
    ):
        return plan.groups
    table, rows = with_gaps(experiment.table, plan.column_roles.gap_marks), known_rows(fold)
    return ways_to_split(table, experiment.roles, plan.column_roles, rows, experiment.seed, [])[0].groups

"""Warnings about a result in plain words, each with a remedy where a setting can mend it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.analysis.findings.giveaways import giveaways
from nnstudio.analysis.findings.outliers import wild_targets
from nnstudio.analysis.scored import Scored
from nnstudio.analysis.scoring.baselines import reads_own_past, sampled
from nnstudio.analysis.scoring.scores import score_text
from nnstudio.analysis.scoring.significance import is_clearly_better
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Remedy, listed

# Fewer rows than these prove nothing.
_MIN_TESTED, _MIN_OF_A_CLASS = 10, 3
# A class that is hardly ever predicted: its hits, and all its predictions, as shares of its rows.
_MAX_FOUND, _SELDOM = 0.2, 0.5
_MAX_ROWS = 2000

# The scores of "train", "test" and each baseline.
Scores = dict[str, dict[str, Any]]


def findings_of(network: Scored) -> tuple[Message, ...]:
    if not network.predictions or not network.is_finished or network.stop_reason == "diverged":
        return ()
    series = network.record.plan.series
    if series and (series.is_automatic or series.is_averaged) and network.forecast_scores:
        # It is judged as it is used, by its forecasts.
        return tuple(filter(None, [_no_better_than_naive(network.forecast_scores["methods"])]))
    found = [_missed_classes(network), *_giveaways(network), *wild_targets(network.data)]
    found.append(outside := _outside(network))
    scores = network.scores
    if scores["test"] and scores["test"]["rows"] >= _MIN_TESTED:
        scores = {"train": scores["train"], "test": scores["test"], **scores["baselines"]}
        found += _of_each_target(network, scores, is_outside=bool(outside))
    return tuple(filter(None, found))


def _of_each_target(network: Scored, scores: Scores, *, is_outside: bool) -> list[Message]:
    """A target of large numbers would hide the others in a score of them all."""

    def judged(own: Scores, outputs: slice) -> list[Message]:
        if not math.isfinite(_error(own["test"])):
            return []
        # Rows beyond the training range explain a poor score by themselves. A committee's members fit their
        # rows closely by design, and it was kept for predicting other rows better than a simpler network.
        overfitted = None if is_outside or network.offer else _overfitted(network, own)
        behind = _copying(network, own, outputs) or _no_better(network, own)
        return list(filter(None, [overfitted, behind, _trees_win(network, own, outputs)]))

    if "targets" not in scores["test"]:
        return judged(scores, slice(None))
    found = {
        name: judged({part: each["targets"][name] for part, each in scores.items()}, slice(k, k + 1))
        for k, name in enumerate(network.data.output_names)
    }
    # What mends one target may harm one that has nothing to mend.
    remedies = [[each.remedy for each in own] for own in found.values()]
    return [
        Message(
            "Target “{target}”: {finding}",
            target=name,
            finding=each,
            remedy=each.remedy if all(each.remedy in own for own in remedies) else None,
        )
        for name, own in found.items()
        for each in own
    ]


def _error(scores: dict[str, Any]) -> float:
    error = 1 - scores["accuracy"] if "accuracy" in scores else scores["rmse"]
    return math.inf if error is None else float(error)


def main_score(scores: dict[str, Any]) -> Message:
    if "accuracy" in scores:
        return Message("{share} right", share=score_text("accuracy", scores["accuracy"]))
    return Message("RMSE {rmse}", rmse=score_text("rmse", scores["rmse"]))


def _remedy(network: Scored, label: Message, **settings: Any) -> Remedy | None:
    """None where the model does not take these settings."""
    try:
        network.experiment.with_values(settings)
    except Problem:
        return None
    return Remedy(label, settings)


def _without(network: Scored, names: list[str]) -> Remedy | None:
    rest = tuple(name for name in network.record.plan.column_roles.inputs if name not in names)
    return Remedy(Message("Leave out {names}", names=listed(names, 3)), {"inputs": rest}) if rest else None


def _overfitted(network: Scored, scores: Scores) -> Message | None:
    train, test = scores["train"], scores["test"]
    if network.data.classes:
        gap, by_chance = (
            _error(test) - _error(train),
            2 * math.sqrt(_error(test) * test["accuracy"] / test["rows"]),
        )
    else:
        # As a share of the target's variance, so that two tiny errors are not told apart.
        variance = _error(scores["mean"]) ** 2
        gap, by_chance = (_error(test) ** 2 - _error(train) ** 2) / (variance or math.inf), 0
    if gap <= max(0.1, by_chance) or _error(test) <= 1.75 * _error(train):
        return None
    return Message(
        "Overfitted: {train} on its training rows, but {test} on test rows. It needs more rows, or a "
        "simpler network.",
        train=main_score(train),
        test=main_score(test),
        remedy=_simpler(network),
    )


def _hidden_units(network: Scored) -> Any:
    return network.settings.get(network.model.hidden_setting)


def _simpler(network: Scored) -> Remedy | None:
    model, hidden = network.model, _hidden_units(network)
    assert isinstance(model, Supervised)
    if (offered := model.regularising(network.weights, network.data)) and (
        remedy := _remedy(network, offered.label, **offered.settings)
    ):
        return remedy
    if not hidden or np.max(hidden) < 2:
        return None
    fewer = np.maximum(np.array(hidden) // 3, 1).tolist()
    return _remedy(network, Message("Use fewer hidden units"), **{model.hidden_setting: fewer})


def _no_better(network: Scored, scores: Scores) -> Message | None:
    test, linear, usual = scores["test"], scores["linear"], scores.get("mean") or scores["commonest"]
    if _error(test) == 0:
        return None
    if min(_error(test), _error(linear), _error(scores.get("trees", usual))) >= 0.98 * _error(usual):
        return Message(
            "No better than a constant prediction: {network} against {baseline}. These inputs may say "
            "nothing about the target.",
            network=main_score(test),
            baseline=main_score(usual),
        )
    # A network with no hidden layer to remove is only told when it is clearly behind.
    has_hidden = bool(network.offer or _hidden_units(network))
    margin = 0 if has_hidden else 0.02 * _error(usual)
    if _error(test) < (0.98 if has_hidden else 1.1) * _error(linear) + margin:
        return None
    linear_form = network.experiment.model.without_hidden
    return Message(
        "No better than a linear model: {network} against {baseline}. The simpler model is easier to defend.",
        network=main_score(test),
        baseline=main_score(linear),
        remedy=Remedy(Message("Remove the hidden layer"), linear_form) if linear_form else None,
    )


def _trees_win(network: Scored, scores: Scores, outputs: slice) -> Message | None:
    test, trees = scores["test"], scores.get("trees")
    # Where the linear model is as good as the trees, it is the one to recommend.
    if not trees or _error(trees) >= min(0.95 * _error(test), _error(scores["linear"])):
        return None
    if not is_clearly_better(network.data, network.baselines["trees"], network.predictions["test"], outputs):
        return None
    return Message(
        "Boosted trees do better, by more than chance: {baseline} against the network's {network}. A network "
        "may be the wrong tool for this table, or may need other settings.",
        network=main_score(test),
        baseline=main_score(trees),
    )


def _copying(network: Scored, scores: Scores, outputs: slice) -> Message | None:
    test, last = scores["test"], scores.get("last")
    if not last or not reads_own_past(network.data) or _error(test) <= 0.95 * _error(last):
        return None
    mine, copied = network.predictions["test"], network.baselines["last"]
    if mine.winners is None:
        is_copy = np.sqrt(np.square(mine.outputs - copied.outputs)[:, outputs].mean()) < 0.6 * _error(test)
    else:
        is_copy = np.mean(mine.winners == copied.winners) > 0.9
    delays, remedy = network.data.inputs.line.delays, None
    if len(delays) < 12 and len(network.data.x) > 10 * (max(delays) + len(delays)):
        further = (*delays, *range(max(delays) + 1, max(delays) + 1 + len(delays)))
        remedy = _remedy(network, Message("Look further back"), delays=further)
    values: dict[str, Any] = {"network": main_score(test), "baseline": main_score(last), "remedy": remedy}
    if is_copy:
        return Message(
            "Only copying the last value: {network}, and a plain copy has {baseline}. Its curve looks "
            "close, but it predicts no change.",
            **values,
        )
    return Message("No better than repeating the last value: {network} against {baseline}.", **values)


def _no_better_than_naive(methods: Scores) -> Message | None:
    best = min(methods.keys() & {"last", "seasonal_naive"}, key=lambda name: (_error(methods[name]), name))
    own = methods["forecast"]
    if own["rows"] < _MIN_TESTED or _error(own) <= 0.98 * _error(methods[best]):
        return None
    told: dict[str, Any] = {"network": main_score(own), "baseline": main_score(methods[best])}
    if best == "last":
        return Message("No better than repeating the last value: {network} against {baseline}.", **told)
    return Message("No better than repeating the last season: {network} against {baseline}.", **told)


def _far_outside(data: Dataset, split: Split) -> Array:
    """For test rows and inputs. Rows just past the edge come with any random split, and do not count."""
    variables = data.inputs.variables
    learned = raw_matrix(variables, data.table, split.train)
    raw = raw_matrix(variables, data.table, sampled(split.test, _MAX_ROWS))
    low, high = learned.min(axis=0), learned.max(axis=0)
    margin = 0.05 * (high - low)
    return replace(data.inputs, low=low - margin, high=high + margin).outside(raw)


def _outside(network: Scored) -> Message | None:
    if "test" not in network.predictions:
        return None
    data, inputs = network.data, network.data.inputs
    outside = np.vstack([_far_outside(data, split) for split in network.record.plan.folds or [data.split]])
    often = outside.sum(axis=0) >= max(0.2 * len(outside), 3)
    if not often.any():
        return None
    names = [inputs.variables[place].name for place in np.flatnonzero(often)]
    return Message(
        "Outside the training range: {share} of the test rows have a value of {names} unlike any in the "
        "training rows, so the predictions there are extrapolations.",
        share=f"{outside[:, often].any(axis=1).mean():.0%}",
        names=listed(names, 4),
        remedy=None
        if set(names) & set(network.record.plan.column_roles.targets)
        else _without(network, names),
    )


def _giveaways(network: Scored) -> Iterator[Message]:
    data, column_roles = network.data, network.record.plan.column_roles
    # A lone input is meant to give the target, and the past is fair to use.
    if len(column_roles.inputs) < 2 or 0 not in data.inputs.line.delays:
        return
    assert data.targets
    rows = sampled(np.concatenate(list(vars(data.split).values())), _MAX_ROWS)
    inputs = [data.table.column(name) for name in column_roles.inputs]
    for target in (variable.name for variable in data.targets.variables):
        if names := giveaways(
            inputs, rows, data.table.column(target).values[rows], classes=column_roles.classes
        ):
            yield Message(
                "{names} alone gives away “{target}”. If it is computed from the target, or known only "
                "afterwards, these scores are too good to be true.",
                names=listed([f"“{name}”" for name in names], 4),
                target=target,
                remedy=_without(network, names),
            )


def _missed_classes(network: Scored) -> Message | None:
    """Each class is judged on the test rows, or on the training rows if too few of it were tested."""
    missed, hits, rows = list[str](), 0, 0
    for label in network.data.classes if len(network.data.x) >= _MIN_TESTED else ():
        for part in filter(None, (network.scores["test"], network.scores["train"])):
            own = part.get("classes", {}).get(label)
            if own and (count := own["hits"] + own["misses"]) >= _MIN_OF_A_CLASS:
                if own["hits"] <= _MAX_FOUND * count and own["hits"] + own["false_alarms"] <= _SELDOM * count:
                    missed, hits, rows = [*missed, label], hits + own["hits"], rows + count
                break
    if not missed:
        return None
    return Message(
        "Never or hardly ever predicted: {names}, with {hits} of {rows} rows found. The accuracy hides this. "
        "Raise the cost of missing such a class, or add rows of it.",
        names=listed([f"“{label}”" for label in missed], 4),
        hits=hits,
        rows=rows,
        remedy=_weighing(network, missed),
    )


def _weighing(network: Scored, missed: list[str]) -> Remedy | None:
    """Costs that make up for the classes' sizes."""
    data, model = network.data, network.model
    assert data.targets and isinstance(model, Supervised)
    sizes = data.targets.scaling.undo(data.t).round().sum(axis=0)
    costs = {
        label: float(f"{sizes.max() / size:.2g}") for label, size in zip(data.classes, sizes, strict=True)
    }
    costs = {label: cost for label, cost in costs.items() if cost > 1}
    if costs == model.costs or not costs.keys() & set(missed):
        return None
    predictions = network.predictions.get("test") or network.predictions["train"]
    places = [data.classes.index(label) for label in missed]
    before, after = (
        np.isin(each.decide(predictions.outputs, data), places).sum()
        for each in (model, model.with_values({"costs": costs}))
    )
    if after > before:
        return Remedy(Message("Balance the classes"), {"costs": costs})
    # This model gives no probabilities for a cost to act on.
    usual = Experiment(data.table).model.name
    if network.experiment.model.name == usual:
        return None
    return _remedy(
        network, Message("Use back-propagation, and balance the classes"), model=usual, costs=costs
    )

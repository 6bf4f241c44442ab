"""Warnings about a result in plain words, each with a remedy where a setting can mend it."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from nnstudio.analysis.baselines import reads_own_past, sampled
from nnstudio.analysis.scores import score_text
from nnstudio.data.coding import raw_matrix
from nnstudio.data.dataset import Dataset
from nnstudio.data.splits import Split
from nnstudio.data.table import Array
from nnstudio.messages import Message, Problem, Remedy, listed

if TYPE_CHECKING:
    from nnstudio.analysis.network import Trained

# Fewer rows than these prove nothing.
_FEWEST_TESTED, _FEWEST_FOR_A_GIVEAWAY = 10, 20
_MOST_ROWS = 2000
_MOST_WEIGHTS_FOR_BAYES = 500


def findings_of(network: Trained) -> tuple[Message, ...]:
    if not network.predictions or not network.is_finished or network.stop_reason == "diverged":
        return ()
    found, test = [_giveaway(network), outside := _outside(network)], network.scores["test"]
    if test and test["rows"] >= _FEWEST_TESTED and math.isfinite(_error(test)):
        # Rows beyond the training range explain a poor score by themselves.
        found += [None if outside else _overfitted(network), _copying(network) or _no_better(network)]
    return tuple(filter(None, found))


def _error(scores: dict[str, Any]) -> float:
    error = 1 - scores["accuracy"] if "accuracy" in scores else scores["rmse"]
    return math.inf if error is None else float(error)


def _told(scores: dict[str, Any]) -> Message:
    if "accuracy" in scores:
        return Message("{share} right", share=score_text("accuracy", scores["accuracy"]))
    return Message("RMSE {rmse}", rmse=score_text("rmse", scores["rmse"]))


def _remedy(network: Trained, label: Message, **settings: Any) -> Remedy | None:
    """None where the model does not take these settings."""
    try:
        network.experiment.with_values(settings)
    except Problem:
        return None
    return Remedy(label, settings)


def _without(network: Trained, names: list[str]) -> Remedy | None:
    rest = tuple(name for name in network.record.plan.casting.inputs if name not in names)
    return Remedy(Message("Leave out {names}", names=listed(names, 3)), {"inputs": rest}) if rest else None


def _overfitted(network: Trained) -> Message | None:
    train, test = network.scores["train"], network.scores["test"]
    if network.data.classes:
        gap, by_chance = (
            _error(test) - _error(train),
            2 * math.sqrt(_error(test) * test["accuracy"] / test["rows"]),
        )
    else:
        # As a share of the target's variance, so that two tiny errors are not told apart.
        variance = _error(network.scores["baselines"]["mean"]) ** 2
        gap, by_chance = (_error(test) ** 2 - _error(train) ** 2) / (variance or math.inf), 0
    if gap <= max(0.1, by_chance) or _error(test) <= 1.75 * _error(train):
        return None
    return Message(
        "Overfitted: {train} on its training rows, but {test} on unseen ones. "
        "It needs more rows, or a simpler network.",
        train=_told(train),
        test=_told(test),
        remedy=_simpler(network),
    )


def _simpler(network: Trained) -> Remedy | None:
    settings, hidden = network.settings, network.settings.get("hidden")
    is_small = sum(each.size for each in network.weights.values()) <= _MOST_WEIGHTS_FOR_BAYES
    can_change = is_small and not network.data.classes and settings.get("trainer", "trainbr") != "trainbr"
    if can_change and (remedy := _remedy(network, Message("Use Bayesian regularisation"), trainer="trainbr")):
        return remedy
    if not hidden or np.max(hidden) < 2:
        return None
    fewer = np.maximum(np.array(hidden) // 3, 1).tolist()
    return _remedy(network, Message("Use fewer hidden units"), hidden=fewer)


def _no_better(network: Trained) -> Message | None:
    test, others = network.scores["test"], network.scores["baselines"]
    linear, usual = others["linear"], others.get("mean") or others["commonest"]
    if _error(test) == 0:
        return None
    if min(_error(test), _error(linear)) >= 0.98 * _error(usual):
        return Message(
            "No better than always giving the same answer: {network} against {baseline}. "
            "These inputs may say nothing about the target.",
            network=_told(test),
            baseline=_told(usual),
        )
    # A network with no hidden layer to remove is only told when it is clearly behind.
    has_hidden = bool(network.settings.get("hidden"))
    margin = 0 if has_hidden else 0.02 * _error(usual)
    if _error(test) < (0.98 if has_hidden else 1.1) * _error(linear) + margin:
        return None
    return Message(
        "No better than a linear model: {network} against {baseline}. The simpler model is easier to defend.",
        network=_told(test),
        baseline=_told(linear),
        remedy=_remedy(network, Message("Remove the hidden layer"), hidden=(), transfer="auto"),
    )


def _copying(network: Trained) -> Message | None:
    test, last = network.scores["test"], network.scores["baselines"].get("last")
    if not last or not reads_own_past(network.data) or _error(test) <= 0.95 * _error(last):
        return None
    mine, copied = network.predictions["test"], network.baselines["last"]
    if mine.winners is None:
        is_copy = np.sqrt(np.square(mine.outputs - copied.outputs).mean()) < 0.6 * _error(test)
    else:
        is_copy = np.mean(mine.winners == copied.winners) > 0.9
    delays, remedy = network.data.inputs.line.delays, None
    if len(delays) < 12 and len(network.data.x) > 10 * (max(delays) + len(delays)):
        further = (*delays, *range(max(delays) + 1, max(delays) + 1 + len(delays)))
        remedy = _remedy(network, Message("Look further back"), delays=further)
    values: dict[str, Any] = {"network": _told(test), "baseline": _told(last), "remedy": remedy}
    if is_copy:
        return Message(
            "Only copying the last value: {network}, and a plain copy has {baseline}. "
            "Its curve looks close, but it foresees no change.",
            **values,
        )
    return Message("No better than repeating the last value: {network} against {baseline}.", **values)


def _far_outside(data: Dataset, split: Split) -> Array:
    """For test rows and inputs. Rows just past the edge come with any random split, and do not count."""
    variables = data.inputs.variables
    learned = raw_matrix(variables, data.table, split.train)
    raw = raw_matrix(variables, data.table, sampled(split.test, _MOST_ROWS))
    low, high = learned.min(axis=0), learned.max(axis=0)
    margin = 0.05 * (high - low)
    return replace(data.inputs, low=low - margin, high=high + margin).outside(raw)


def _outside(network: Trained) -> Message | None:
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
        "rows learned from, so the answers there are guesses.",
        share=f"{outside[:, often].any(axis=1).mean():.0%}",
        names=listed(names, 4),
        remedy=None if set(names) & set(network.record.plan.casting.targets) else _without(network, names),
    )


def _giveaway(network: Trained) -> Message | None:
    data, casting = network.data, network.record.plan.casting
    rows = sampled(data.split.train, _MOST_ROWS)
    # A lone input is meant to give the target, and the past is fair to use.
    if len(casting.inputs) < 2 or len(rows) < _FEWEST_FOR_A_GIVEAWAY or 0 not in data.inputs.line.delays:
        return None
    for target in casting.targets:
        t, names = data.table.column(target).values[rows], []
        for column in map(data.table.column, casting.inputs):
            x = column.values[rows]
            known = ~np.isnan(x)
            if known.sum() < _FEWEST_FOR_A_GIVEAWAY:
                continue
            if casting.classes:
                gives_away = _renames(x[known], t[known])
            else:
                gives_away = column.kind != "text" and _follows(x[known], t[known])
            names += [column.name] * gives_away
        if names:
            return Message(
                "{names} alone gives away “{target}”. If it is worked out from the target, or known only "
                "afterwards, these scores are too good to be true.",
                names=listed([f"“{name}”" for name in names], 4),
                target=target,
                remedy=_without(network, names),
            )
    return None


def _renames(x: Array, classes: Array) -> bool:
    """Whether a few values, each met often, tell the class with next to no exception."""
    values, codes = np.unique(x, return_inverse=True)
    labels, places = np.unique(classes, return_inverse=True)
    if len(labels) < 2 or len(values) > min(len(x) / 5, 3 * len(labels)):
        return False
    counts = np.zeros((len(values), len(labels)))
    np.add.at(counts, (codes, places), 1)
    return bool(len(x) - counts.max(axis=1).sum() <= 0.01 * (len(x) - counts.sum(axis=0).max()))


def _follows(x: Array, t: Array) -> bool:
    """Whether one is the other in different units, or any steadily rising or falling function of it."""
    if not (np.ptp(x) > 0 and np.ptp(t) > 0):
        return False
    ranks = [np.unique(each, return_inverse=True)[1] for each in (x, t)]
    straight, steady = (abs(np.asarray(np.corrcoef(pair))[0, 1]) for pair in ([x, t], ranks))
    return bool(straight > 0.9995 or steady > 0.99999)

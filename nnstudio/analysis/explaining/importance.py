"""Five measures of how much each input matters, each with a line on what it can and cannot show."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.analysis.explaining.connection_weights import garson, olden
from nnstudio.analysis.explaining.sobol import sobol_indices
from nnstudio.analysis.sensitivity import Input, Progress, Sensitivity, unwatched
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.layered.members import members_of
from nnstudio.engine.numerics.threads import computing
from nnstudio.support.messages import N_, Message, Problem, SettingProblem, listed, tr

METHOD_TITLES = {
    "shuffle": N_("Shuffling"),
    "garson": N_("Garson"),
    "olden": N_("Olden"),
    "miv": N_("Mean impact value"),
    "sobol": N_("Sobol indices"),
}
_MIV_STEP = 0.1
_MIN_SOBOL_POINTS, _MAX_SOBOL_POINTS, _MAX_SOBOL_INPUTS = 1024, 8192, 500


@dataclass(frozen=True, eq=False)
class Importance:
    method: str
    # The targets' names, or the classes.
    targets: tuple[str, ...]
    inputs: tuple[str, ...]
    # [targets, inputs]. Of Sobol's indices, these are the total ones.
    values: Array
    heading: Message
    notes: tuple[Message, ...]
    first_order: Array | None = None
    # What a table multiplies the values by, as its heading says.
    factor: float = 1

    @property
    def about(self) -> Message:
        first, *others = self.notes
        for note in others:
            first = Message("{first} {second}", first=first, second=note)
        return first

    def as_dict(self) -> dict[str, dict[str, Any]]:
        """By target, then by input. A value that cannot be computed is None."""

        def value(k: int, i: int) -> Any:
            if self.first_order is None:
                return _plain(self.values[k, i])
            return {"first": _plain(self.first_order[k, i]), "total": _plain(self.values[k, i])}

        return {
            target: {name: value(k, i) for i, name in enumerate(self.inputs)}
            for k, target in enumerate(self.targets)
        }

    def table(self, target: int = 0) -> Table:
        """The most important input first. The last column is the one that ranks them."""
        values = self.values[target] * self.factor
        # Shuffling that happens to help is no sign of importance. Elsewhere a sign is a direction.
        order = np.argsort(-(values if self.method == "shuffle" else np.abs(values)), kind="stable")
        columns = [Column(str(self.heading), "number", values[order])]
        if self.first_order is not None:
            columns.insert(0, Column(tr("First-order index"), "number", self.first_order[target, order]))
            # Further digits are only the noise of sampling.
            columns = [Column(each.name, "number", each.values.round(3)) for each in columns]
        return Table("", (Column.of_labels(tr("input"), (self.inputs[i] for i in order)), *columns))


def _plain(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def importance_of(sensitivity: Sensitivity, method: str, progress: Progress = unwatched) -> Importance:
    """Raises a Problem where the method does not apply to this network."""
    if method not in METHOD_TITLES:
        raise SettingProblem(
            "There is no method “{name}”. Choose one of {names}.", name=method, names=", ".join(METHOD_TITLES)
        )
    with computing():
        if method in ("garson", "olden"):
            return _from_weights(sensitivity, method)
        if method == "shuffle":
            return _shuffled(sensitivity)
        sensitivity.check_rows_stand_alone()
        return (_mean_impact if method == "miv" else _sobol)(sensitivity, progress)


def _names(sensitivity: Sensitivity) -> tuple[str, ...]:
    return tuple(each.name for each in sensitivity.inputs)


def _shuffled(sensitivity: Sensitivity) -> Importance:
    sensitivity.check_has_rows()
    data = sensitivity.data
    assert data.targets
    return Importance(
        "shuffle",
        tuple(each.name for each in data.targets.variables),
        _names(sensitivity),
        sensitivity.importance_by_target,
        Message("Accuracy lost, points") if data.classes else Message("Rise in RMSE"),
        (
            sensitivity.about_shuffling,
            Message("It gives no direction, and inputs that carry the same information can hide each other."),
        ),
        factor=100 if data.classes else 1,
    )


def _from_weights(sensitivity: Sensitivity, method: str) -> Importance:
    network = sensitivity.network
    snapshot = network.offer.snapshot if network.offer else network.snapshot
    members, data = members_of(snapshot.model, snapshot.weights), snapshot.data
    if len(members) != 1:
        raise Problem(
            "Garson's and Olden's methods need layers of weights, as in one back-propagation network. "
            "Choose another method."
        )
    assert data.targets
    layers = [layer.weights for layer in members[0].layers]
    # A reversed scaling turns a direction round. A constant input has gain 0, and its weights mean nothing.
    layers[0] = layers[0] * np.sign(data.inputs.scaling.gain)
    layers[-1] = layers[-1] * np.sign(data.targets.scaling.gain)[:, None]
    if method == "garson":
        by_unit, heading = garson(layers), Message("Share of the weights, %")
        about = Message(
            "Garson: each input's share of the absolute weights on the way to the output. It gives no "
            "direction, ignores biases and saturation, and changes with the initial weights."
        )
        on_labels = Message("An input with labels has a weight for each label, which inflates its share.")
    else:
        by_unit, heading = olden(layers), Message("Sum of weight products")
        about = Message(
            "Olden: the products of the weights along each path, summed. The sign is the direction. An "
            "effect that rises and then falls can cancel, and the size changes with the initial weights."
        )
        on_labels = _on_labels()
    values = [
        (np.ptp if each.labels and method == "olden" else np.sum)(by_unit[:, each.units], axis=1)
        for each in sensitivity.inputs
    ]
    notes = [about]
    if network.offer:
        notes.append(Message("These weights are the small network's, not the committee's."))
    if any(each.labels for each in sensitivity.inputs):
        notes.append(on_labels)
    if not data.inputs.scaling.changes_values:
        notes.append(Message("The inputs are not scaled, so their weights also reflect their units."))
    return Importance(
        method,
        data.learned_names,
        _names(sensitivity),
        np.transpose(values),
        heading,
        tuple(notes),
        factor=100 if method == "garson" else 1,
    )


def _on_labels() -> Message:
    return Message("An input with labels has no direction: it shows its highest label less its lowest.")


def _mean_impact(sensitivity: Sensitivity, progress: Progress) -> Importance:
    """MIV = mean of f(x with one input × 1.1) − f(x with it × 0.9), after Dombi and others (1995)."""
    inputs = sensitivity.inputs
    raw = sensitivity.training_sample(sum(len(each.labels) or 2 for each in inputs))

    def mean_with(varied: Input, units: Array) -> Array:
        changed = raw.copy()
        changed[:, varied.units] = units
        return np.asarray(sensitivity.outputs_from(changed).mean(axis=0))

    values = []
    for place, each in enumerate(inputs):
        progress(place / len(inputs))
        if each.labels:
            values.append(np.ptp([mean_with(each, units) for units in np.eye(len(each.labels))], axis=0))
        else:
            own = raw[:, each.units]
            # A date has no zero to take a tenth from. A negative number is raised towards zero.
            step = _MIV_STEP * (each.high - each.low if each.is_date else np.abs(own))
            values.append(mean_with(each, own + step) - mean_with(each, own - step))
    notes = [
        Message(
            "Mean impact value: the prediction with an input 10% higher, less that with it 10% lower, "
            "averaged over {count} training {count:row|rows}. The sign is the direction. It favours inputs "
            "that lie far from zero, and opposite effects cancel.",
            count=len(raw),
        )
    ]
    if any(each.labels for each in inputs):
        notes.append(_on_labels())
    if dates := [each.name for each in inputs if each.is_date]:
        notes.append(Message("A date moves by 10% of its range: {names}.", names=listed(dates)))
    data = sensitivity.data
    heading = Message("Change in probability") if data.classes else Message("Change in prediction")
    return Importance(
        "miv", data.learned_names, _names(sensitivity), np.transpose(values), heading, tuple(notes)
    )


def _sobol(sensitivity: Sensitivity, progress: Progress) -> Importance:
    inputs = sensitivity.inputs
    if len(inputs) > _MAX_SOBOL_INPUTS:
        raise Problem(
            "Sobol indices take at most {most} inputs, and this network has {count}. Choose another method.",
            most=_MAX_SOBOL_INPUTS,
            count=len(inputs),
        )
    calls = len(inputs) + 2
    points = 2 ** int(np.log2(np.clip(sensitivity.budget // calls, _MIN_SOBOL_POINTS, _MAX_SOBOL_POINTS)))
    shares_done = iter(np.arange(calls) / calls)

    def f(cube: Array) -> Array:
        progress(next(shares_done))
        values = np.column_stack([each.across_range(cube[:, i]) for i, each in enumerate(inputs)])
        outputs = sensitivity.outputs(values)
        if not np.isfinite(outputs).all():
            raise Problem(
                "Some predictions within the training range are not finite. Train the network again."
            )
        return outputs

    first, total = sobol_indices(f, len(inputs), points)
    about = Message(
        "Sobol: the share of the prediction's variance due to an input alone (first-order), and with its "
        "interactions (total). Inputs vary evenly and independently over their training ranges, so where "
        "they are correlated, it includes mixes that no row has."
    )
    names = sensitivity.data.learned_names
    return Importance("sobol", names, _names(sensitivity), total, Message("Total index"), (about,), first)

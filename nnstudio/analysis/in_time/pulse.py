"""What a network has learned about time: how its prediction follows a pulse of each driver.

A driver is raised for one step, and the change in the prediction is averaged over real conditions,
since a well that is full answers rain otherwise than one that is low.
"""

from dataclasses import replace

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.memory_spans import TimeStep, drivers_of
from nnstudio.data.series.memory import rates
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Text

_MAX_DRIVERS, _MAX_LAGS, _CONDITIONS = 20, 48, 100
# A network with a state is run along this many stretches of the record, each this long.
_STRETCHES, _RUN_UP, _STATE_LAGS = 12, 200, 100
# A memory is followed for so many of its longest span, and drawn until this share of its peak is left.
_SPANS_FOLLOWED, _FADED = 3, 0.03


def has_pulses(network: Trained) -> bool:
    """Whether it reads earlier values of a driver. One that also reads its target's past would hide them."""
    data, roles = network.data, network.record.plan.column_roles
    line = data.inputs.line
    reads_back = line.follows_on and (line.spans or line.looks_back or line.remembers)
    is_numeric = data.targets and not data.classes and not set(roles.targets) & set(roles.inputs)
    return bool(reads_back and is_numeric and network.predictions and _drivers(network))


def _drivers(network: Trained) -> list[str]:
    plan = network.record.plan
    plain = {each.name for each in network.data.inputs.variables if not each.labels}
    return [name for name in drivers_of(network.data.table, plan.column_roles) if name in plain]


def pulse_responses(network: Trained, name: str, size: float) -> tuple[Array, Array]:
    """The steps after the pulse, and the mean change at each: [step, target]."""
    data, model = network.data, network.model
    assert isinstance(model, Supervised)
    line = data.inputs.line
    reach = max(line.delays) + max(_SPANS_FOLLOWED * max(line.spans, default=0), 1)
    with computing(), np.errstate(all="ignore"):
        if line.remembers:
            lags = np.arange(min(max(reach, _STATE_LAGS), 10 * _STATE_LAGS))
            return _along_stretches(network, lags, _unit_changes(data, name, size, lags))
        lags = np.arange(reach + 1)
        if len(lags) > _MAX_LAGS:
            # Closer together at first, where the response changes fastest.
            spaced = np.geomspace(1, reach + 1, _MAX_LAGS).round().astype(int) - 1
            lags = np.unique(np.r_[spaced, np.add.outer(line.delays[:_MAX_LAGS], [-1, 0, 1]).ravel().clip(0)])
        raw = data.raw_inputs(sampled(data.split.train, _CONDITIONS))

        def mean_output(change: Array | float) -> Array:
            x = data.inputs.scaling.apply(raw + change)
            return np.asarray(model.outputs(network.weights, data, x).mean(axis=0))

        changes = _unit_changes(data, name, size, lags)
        return lags, np.array([mean_output(change) for change in changes]) - mean_output(0)


def _unit_changes(data: Dataset, name: str, size: float, lags: Array) -> Array:
    """[lag, input unit]: what is left of the pulse in the driver's own unit and in its averages."""
    inputs = data.inputs
    since = lags[:, None] - np.array(inputs.line.delays)
    blocks = []
    for variable in inputs.variables:
        block = np.zeros((*since.shape, variable.width))
        if variable.name == name:
            a, after = rates(variable.spans), since[..., None]
            block[..., 0] = size * (since == 0)
            block[..., 1:] = size * (after >= 0) * a * (1 - a) ** np.abs(after)
        blocks.append(block)
    return np.concatenate(blocks, axis=2).reshape(len(lags), -1)


def _along_stretches(network: Trained, lags: Array, changes: Array) -> tuple[Array, Array]:
    """A state has to be led up to the pulse, and on from it, through the rows that really follow."""
    data = network.data
    passage = data.passage(data.split.train)
    stretch = np.cumsum(passage.starts)
    first, end = (np.searchsorted(stretch, stretch, side) for side in ("left", "right"))
    left = end - np.arange(len(stretch))
    count = min(len(lags), int(left.max() + 1) // 2)
    origins, total = sampled(np.flatnonzero(left >= count), _STRETCHES), 0
    for origin in origins:
        x = passage.x[max(origin - _RUN_UP, first[origin]) : origin + count]
        pulsed, starts = x.copy(), np.arange(len(x)) == 0
        pulsed[-count:] += changes[:count] * data.inputs.scaling.gain
        before, after = (
            network.model.predict_sequence(network.weights, data, each, starts).values.reshape(len(x), -1)
            for each in (x, pulsed)
        )
        total += (after - before)[-count:]
    return lags[:count], np.asarray(total) / len(origins)


def of_pulses(network: Trained) -> tuple[ResultItem, ...]:
    """For the first target: all the drivers together, if there are several, and then each by itself."""
    if not has_pulses(network):
        return ()
    data, curves, target = network.data, list[Series](), network.data.output_names[0]
    for place, name in enumerate(_drivers(network)[:_MAX_DRIVERS]):
        size = float(f"{np.nanstd(data.table.column(name).values[data.split.train]):.1g}")
        lags, changes = pulse_responses(network, name, size)
        curves.append(Series(f"{name} +{size:g}", lags.astype(float), changes[:, 0], colour=place))
    unit = TimeStep.of(data.table, network.record.plan.column_roles.clock).unit
    about = Message(
        "Each input is raised for one step, by about its standard deviation. Inputs that move together "
        "share an effect, so read their curves together."
    )

    def item(title: Message, shown: list[Series]) -> ResultItem:
        labels = Message("{unit} after the pulse", unit=unit), Message("change in {name}", name=target)
        return ResultItem("pulse", title, _until_faded(*labels, shown), about)

    each = [item(Message("Response to a pulse: {pulse}", pulse=one.name), [one]) for one in curves]
    return (item(Message("Response to a pulse of each input"), curves), *each) if curves[1:] else (*each,)


def _until_faded(x_label: Text, y_label: Text, curves: list[Series]) -> Plot:
    sizes = np.nan_to_num(np.abs([each.y for each in curves])).max(axis=0)
    end = max(int(np.flatnonzero(sizes >= _FADED * sizes.max())[-1]) + 2, 6)
    curves = [replace(each, x=each.x[:end], y=each.y[:end]) for each in curves]
    zero = Series("", curves[0].x[[0, -1]], np.zeros(2), "dashed", None)
    return Plot(x_label, y_label, (zero, *curves), whole_x=True)

"""One pattern's forward, error, backward and update phases, from the numbers that the kernel left."""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    Spot,
    Stage,
    Sum,
    Trace,
    largest,
    numbered,
    products,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.layered.layers import Layer, Layers
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.trainers.online_rule import Constants
from nnstudio.engine.trainers.patternwise import Patterns
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message

_UNITS_SHOWN = 3


def times_slope(signal: str, transfer: str, net: float, out: float) -> str:
    if transfer in ("purelin", "softmax"):
        return signal
    slope = TRANSFERS[transfer].slope.format(y=term(out), n=term(net))
    return f"({signal}) × {slope or int(out == net)}"


def explain_pattern(
    layers: Layers, before: State, after: State, patterns: Patterns, p: int, line: int, constants: Constants
) -> Trace:
    net, out, delta, t = patterns.net, patterns.y, patterns.delta, patterns.t[p]
    weights = layers.layout.arrays(before["w"])
    inputs, outputs = layers.sizes[0], layers.output.units.start

    def symbol(unit: int) -> str:
        return numbered("y", unit - outputs) if unit >= outputs else numbered("h", unit - inputs)

    def shown_units(layer: Layer) -> range:
        return range(layer.units.start, min(layer.units.stop, layer.units.start + _UNITS_SHOWN))

    def readers_of(unit: int) -> list[Layer]:
        return [each for each in layers.layers if each.reads.start <= unit < each.reads.stop]

    def delta_sum(layer: Layer, unit: int, signal: str) -> Sum:
        # Its outputs depend on one another, so a hidden softmax has no short working.
        is_long = layer.transfer == "softmax" and layer is not layers.output
        working = "" if is_long else times_slope(signal, layer.transfer, net[unit], out[unit])
        links = (Spot(each.weight_name, column=unit - each.reads.start) for each in readers_of(unit))
        at = (unit_spot(layer.weight_name, unit - layer.units.start), *links)
        return Sum(f"δ({symbol(unit)})", working, delta[unit], at=at)

    forward, backward = [], []
    for layer in layers.layers:
        for j, unit in enumerate(shown_units(layer)):
            row, bias = weights[layer.weight_name][j], weights[layer.bias_name][j]
            total = f"{products(row, out[layer.reads])} + {term(bias)}"
            at = (Spot(layer.weight_name, j),)
            if layer.transfer == "softmax":
                forward += [
                    Sum(f"n({symbol(unit)})", total, net[unit], at=at),
                    Sum(symbol(unit), "", out[unit], at=at),
                ]
            else:
                forward.append(Sum(symbol(unit), f"{layer.transfer}({total})", out[unit], at=at))
    for layer in reversed(layers.layers[:-1]):
        for unit in shown_units(layer):
            readers = readers_of(unit)
            signals = np.concatenate([delta[each.units] for each in readers])
            links = np.concatenate(
                [weights[each.weight_name][:, unit - each.reads.start] for each in readers]
            )
            backward.append(delta_sum(layer, unit, products(signals, links)))
    errors = [
        delta_sum(layers.output, unit, f"{shown(t[unit - outputs])} − {term(out[unit])}")
        for unit in shown_units(layers.output)
    ]
    stages = (
        Stage(Message("Forward, row {row}", row=line), "y = f(Σ w x + b)", tuple(forward)),
        Stage(Message("Error"), "δ = t − y" if layers.cross_entropy else "δ = (t − y) f′", tuple(errors)),
        Stage(Message("Backward"), "δ = (Σ δ v) f′", tuple(backward)),
        _update_stage(layers, before, after, out, delta, constants),
    )
    return tuple(stage for stage in stages if stage.sums)


def _update_stage(
    layers: Layers, before: State, after: State, out: Array, delta: Array, constants: Constants
) -> Stage:
    momentum, decay = constants.momentum, constants.decay
    w, layout, sums = before["w"], layers.layout, []
    for layer, rate in zip(layers.layers, constants.rates, strict=True):
        first, biases = layout.starts[layer.weight_name], layout.starts[layer.bias_name]
        units, reads = layout.shapes[layer.weight_name]
        moved = (after["w"] - w)[first : biases + units]
        for place in (first + each for each in largest(moved, _UNITS_SHOWN)):
            if not before["free"][place]:
                continue
            j, i = divmod(place - first, reads) if place < biases else (place - biases, None)
            push = term(delta[layer.units][j])
            if i is not None:
                push += f" × {term(out[layer.reads][i])}"
                push = f"({push} − {term(decay)} × {term(w[place])})" if decay else push
            working = f"{term(w[place])} + {term(rate)} × {push}"
            if momentum:
                working += f" + {term(momentum)} × {term(before['change'][place])}"
            sums.append(Sum(layout.address(place), working, after["w"][place], layout.address(place)))
    formula = "w ← w + α (δ x − λ w)" if decay else "w ← w + α δ x"
    return Stage(Message("Update"), formula + (" + η Δw" if momentum else ""), tuple(sums))

"""A layered network as a diagram and as named tables of weights."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.by_hand import NOTHING_BY_HAND, touched_weights
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.layered import Layers
from nnstudio.engine.model import Block, Snapshot, View, Weights
from nnstudio.engine.touches import Reshape, WeightTouch
from nnstudio.messages import Message

if TYPE_CHECKING:
    from nnstudio.engine.experiment import Experiment

_NEW_LAYER_UNITS = 3


def layered_diagram(layers: Layers, weights: Weights, free: Array, data: Dataset) -> Diagram:
    frozen = layers.layout.arrays(free == 0)
    edges = [0, *accumulate(layers.sizes)]
    columns, links = [Layer(layers.sizes[0], Message("inputs"), data.inputs.unit_names)], []
    for target, layer in enumerate(layers.layers, 1):
        labels = data.output_names if layer is layers.output else ()
        columns.append(
            Layer(
                layers.sizes[target],
                layer.transfer,
                labels,
                weights[layer.bias_name],
                layer.bias_name,
                frozen[layer.bias_name],
            )
        )
        name, first = layer.weight_name, layer.reads.start
        for source in range(edges.index(first), target):
            part = slice(edges[source] - first, edges[source + 1] - first)
            links.append(
                Links(name, source, target, weights[name][:, part], frozen[name][:, part], part.start)
            )
    return Diagram(tuple(columns), tuple(links))


def network_view(draw: Callable[[Snapshot[Any]], Diagram], *, reshapable: bool = False) -> View:
    """The diagram of a model whose weights can be set by hand. `reshapable` needs the setting `hidden`."""
    return View(
        "network",
        Message("Network"),
        lambda snapshot: replace(draw(snapshot), editable=True, reshapable=reshapable),
        touch=_touch,
        hint=Message("Click or drag a weight to change it."),
    )


def _touch(experiment: Experiment, snapshot: Snapshot[Any], touch: WeightTouch | Reshape) -> Experiment:
    if isinstance(touch, WeightTouch):
        return touched_weights(experiment, snapshot, touch)
    settings, place = experiment.values(), touch.layer - 1
    hidden = list(snapshot.model.hidden if settings["hidden"] == "auto" else settings["hidden"])
    transfers = ["auto"] * (len(hidden) + 1) if settings["transfer"] == "auto" else list(settings["transfer"])
    if touch.action == "add layer":
        hidden.insert(touch.layer, _NEW_LAYER_UNITS)
        transfers.insert(touch.layer, transfers[0] if len(transfers) > 1 else "auto")
    elif touch.action == "remove layer" or (touch.action == "remove unit" and hidden[place] == 1):
        del hidden[place], transfers[place]
    else:
        hidden[place] += 1 if touch.action == "add unit" else -1
    return experiment.with_values(NOTHING_BY_HAND | {"hidden": hidden, "transfer": transfers})


def layered_blocks(layers: Layers, weights: Weights, data: Dataset) -> tuple[Block, ...]:
    hidden = layers.output.units.start - layers.sizes[0]
    names = (*data.inputs.unit_names, *(f"h{unit + 1}" for unit in range(hidden)), *data.output_names)
    blocks = []
    for n, layer in enumerate(layers.layers, 1):
        toolbox = "IW{1,1}" if n == 1 else f"LW{{{n},{n - 1}}}"
        if n > 1 and layer.reads.start == 0:
            toolbox = " ".join([f"IW{{{n},1}}", *(f"LW{{{n},{source}}}" for source in range(1, n))])
        title = Message("Weights into layer {layer}, {toolbox}", layer=n, toolbox=toolbox)
        blocks.append(
            Block(
                layer.weight_name, title, weights[layer.weight_name], names[layer.units], names[layer.reads]
            )
        )
        title = Message("Biases of layer {layer}, {toolbox}", layer=n, toolbox=f"b{{{n}}}")
        blocks.append(Block(layer.bias_name, title, weights[layer.bias_name], names[layer.units], ("b",)))
    return tuple(blocks)

"""A layered network as a diagram and as named tables of weights."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.figures.interactions import Reshape, WeightEdit
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.training.model import Block, Setup, Snapshot, View, Weights
from nnstudio.engine.training.weight_edits import with_weight_edits
from nnstudio.support.messages import Message


def layered_diagram(layers: Layers, weights: Weights, free: Array, data: Dataset) -> Diagram:
    frozen = layers.layout.arrays(free == 0)
    edges = [0, *accumulate(layers.sizes)]
    columns, links = [Layer(layers.sizes[0], Message("inputs"), data.inputs.unit_names)], []
    for target, layer in enumerate(layers.layers, 1):
        labels = data.learned_names if layer is layers.output else ()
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


def network_view(
    draw: Callable[[Snapshot[Any]], Diagram],
    reshape: Callable[[Setup, Snapshot[Any], Reshape], Setup] | None = None,
) -> View:
    """The diagram of a model whose weights can be edited. `reshape` adds or removes a unit or a layer."""

    def interact(setup: Setup, snapshot: Snapshot[Any], interaction: WeightEdit | Reshape) -> Setup:
        if isinstance(interaction, WeightEdit):
            return with_weight_edits(setup, snapshot, interaction)
        return reshape(setup, snapshot, interaction) if reshape else setup

    return View(
        "network",
        Message("Network"),
        lambda snapshot: replace(draw(snapshot), editable=True, reshapable=reshape is not None),
        interact=interact,
        hint=Message("Click or drag a weight to change it."),
    )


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

"""A layered network as a diagram and as named tables of weights."""

from itertools import accumulate

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.layered import Layers
from nnstudio.engine.model import Block, Weights
from nnstudio.messages import Message


def layered_diagram(layers: Layers, weights: Weights, free: Array, data: Dataset) -> Diagram:
    frozen = layers.layout.arrays(free == 0)
    edges = [0, *accumulate(layers.sizes)]
    columns, links = [Layer(layers.sizes[0], Message("inputs"), data.inputs.unit_names)], []
    for target, layer in enumerate(layers.layers, 1):
        labels = data.output_names if layer is layers.output else ()
        columns.append(
            Layer(layers.sizes[target], layer.transfer, labels, weights[layer.bias_name], layer.bias_name)
        )
        name, first = layer.weight_name, layer.reads.start
        for source in range(edges.index(first), target):
            part = slice(edges[source] - first, edges[source + 1] - first)
            links.append(Links(name, source, target, weights[name][:, part], frozen[name][:, part]))
    return Diagram(tuple(columns), tuple(links))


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

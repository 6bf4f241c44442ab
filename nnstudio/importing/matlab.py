"""A feed-forward `network` object in a MATLAB file. What cannot be matched exactly is refused by name."""

from pathlib import Path
from typing import Any

import numpy as np

from nnstudio.data.reading.arrays.matlab_files import load_matlab
from nnstudio.data.table import Array
from nnstudio.data.unpacking import check_characters, parsed_json
from nnstudio.importing.document import Found, layered_structure, plain_coding
from nnstudio.importing.own import found_in, shaped
from nnstudio.support.messages import Message, Problem, Text, listed


def read_matlab(path: Path) -> Found:
    try:
        variables = load_matlab(path.read_bytes(), path.name, struct_as_record=False)
    except NotImplementedError as error:
        raise Problem("{file} is in MATLAB's 7.3 format. Save it again with -v7.", file=path.name) from error
    if {"description", "input_gain"} <= variables.keys():
        # The studio's own file. Its cells IW, LW and b only repeat the named arrays.
        arrays = {
            name: shaped(name, value)
            for name, value in variables.items()
            if isinstance(value, np.ndarray) and value.dtype == float
        }
        facts = parsed_json(_word(variables["description"]))
        is_layered = facts.keys() & {"layers", "gates", "members"}
        if not is_layered and (biases := [cell for cell in variables["b"].flat if cell.size]):
            # An array that is itself called b is found only in the cell of that name.
            arrays["b"] = biases[-1].ravel()
        return found_in(facts, arrays)
    networks = {
        name: value.flat[0]
        for name, value in variables.items()
        if isinstance(value, np.ndarray) and value.size == 1 and hasattr(value.flat[0], "layerConnect")
    }
    if not networks:
        raise Problem(
            "{file} holds no network object that can be read. In MATLAB: s = struct(net); save net.mat s",
            file=path.name,
        )
    if len(networks) > 1:
        raise Problem(
            "{file} holds several networks: {names}. Save the one you want in a file of its own.",
            file=path.name,
            names=listed(list(networks)),
        )
    return _network(*networks.values())


def _refused(what: Text) -> Problem:
    return Problem("This network uses {what}, which cannot be imported.", what=what)


def _word(value: Any) -> str:
    check_characters(value)
    return str(value.item())


def _parts(cells: Array) -> list[Any]:
    return [cell.flat[0] for cell in cells.flat if cell.size]


def _network(net: Any) -> Found:
    layers, links = _parts(net.layers), net.layerConnect.astype(bool)
    if net.inputs.size != 1:
        raise _refused(Message("several input sources"))
    if np.flatnonzero(net.outputConnect).tolist() != [len(layers) - 1]:
        raise _refused(Message("an output other than its last layer"))
    if np.triu(links).any():
        raise _refused(Message("feedback links"))
    for weight in _parts(net.inputWeights) + _parts(net.layerWeights):
        if weight.delays.ravel().tolist() != [0]:
            raise _refused(Message("delays"))
        if _word(weight.weightFcn) != "dotprod":
            raise _refused(_word(weight.weightFcn))
    for layer in layers:
        if _word(layer.netInputFcn) != "netsum":
            raise _refused(_word(layer.netInputFcn))
    structure = layered_structure([_word(layer.transferFcn) for layer in layers])
    fed, sizes = net.inputConnect.ravel().astype(bool), [int(layer.size.item()) for layer in layers]
    if not fed[0] or not net.IW[0, 0].size:
        raise Problem("This network has no input weights yet. Train it and save it again.")
    cascade = bool(fed[1:].any() or np.tril(links, -2).any())
    inputs, kept = _coding("x", _parts(net.inputs)[0], net.IW[0, 0].shape[1])
    arrays = {}
    for n, size in enumerate(sizes):
        direct = np.zeros((size, len(inputs["gain"])))
        direct[:, kept] = net.IW[n, 0] if fed[n] else 0
        blocks = [direct, *(net.LW[n, m] if links[n, m] else np.zeros((size, sizes[m])) for m in range(n))]
        arrays[f"W{n + 1}"] = np.hstack(blocks if cascade else blocks[-1:], dtype=float)
        arrays[f"b{n + 1}"] = _numbers(net.b[n, 0]) if net.biasConnect.flat[n] else np.zeros(size)
    targets, kept = _coding("y", _parts(net.outputs)[-1], sizes[-1])
    if len(kept) < len(targets["gain"]):
        raise _refused(Message("removeconstantrows on its outputs"))
    structure |= {"cascade": True} if cascade else {}
    return Found("backprop", structure, arrays, inputs, targets, has_names=False)


def _numbers(values: Array) -> Array:
    """MATLAB stores whole numbers in the smallest type that holds them."""
    return values.astype(float).ravel()


def _coding(prefix: str, port: Any, processed: int) -> tuple[dict[str, Any], Array]:
    """Every processing step folded into one offset and gain; and the raw places that reach the network."""
    names = [_word(each) for each in getattr(port, "processFcns", np.empty(0)).flat]
    steps = list(zip(names, _parts(port.processSettings), strict=True)) if names else []
    count = int(getattr(steps[0][1], "xrows", np.array(processed)).item()) if steps else processed
    offset, gain, kept, known = np.zeros(count), np.ones(count), np.arange(count), {}
    for place, (name, step) in enumerate(steps):
        if np.any(getattr(step, "no_change", False)):
            continue
        if name == "removeconstantrows":
            kept = kept[_numbers(step.keep).astype(int) - 1]
        elif name == "fixunknowns" and not step.unknown.size:
            continue
        elif name in ("mapminmax", "mapstd"):
            start, slope = _line(name, step)
            offset[kept] += start / gain[kept]
            gain[kept] *= slope
            if name == "mapminmax" and len(kept) == count and not {"mapminmax", "mapstd"} & {*names[:place]}:
                known = {"range": np.array([_numbers(step.xmin), _numbers(step.xmax)])}
        else:
            raise _refused(name)
    return plain_coding(prefix, offset, gain) | known, kept


def _line(name: str, step: Any) -> tuple[Array, Array]:
    """The step as (x − start) × slope."""
    if name == "mapminmax":
        origin, level = _numbers(step.xmin), _numbers(step.ymin)
        run, rise = _numbers(step.xmax) - origin, _numbers(step.ymax) - level
    else:
        origin, level, run, rise = map(_numbers, (step.xmean, step.ymean, step.xstd, step.ystd))
    if hasattr(step, "gain"):
        origin, slope = _numbers(step.xoffset), _numbers(step.gain)
    else:
        slope = np.divide(rise, run, out=np.zeros_like(run), where=run != 0)
    if not slope.all():
        raise _refused(Message("{name} on a constant column", name=name))
    return origin - level / slope, slope

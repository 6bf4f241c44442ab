"""Keeps a weight's address, such as W2[1,3], on its link when the network's layout changes."""

import re
from collections.abc import Hashable, Mapping, Sequence

# For each array, what its rows and its columns stand for. An axis or an array left out goes by position.
Axes = Mapping[str, Sequence[Sequence[Hashable] | None]]

_INDEXED = re.compile(r"(\w+)\[(\d+(?:, ?\d+)?)\]('?)")


def layered_axes(inputs: Sequence[str], hidden: Sequence[int], outputs: Sequence[str], cascade: bool) -> Axes:
    layers: list[Sequence[Hashable]] = [
        [("input", name) for name in inputs],
        *([(n, unit) for unit in range(size)] for n, size in enumerate(hidden)),
        [("output", name) for name in outputs],
    ]
    axes: dict[str, Sequence[Sequence[Hashable]]] = {}
    for n, units in enumerate(layers[1:], 1):
        axes[f"W{n}"] = units, [unit for layer in layers[0 if cascade else n - 1 : n] for unit in layer]
        axes[f"b{n}"] = (units,)
    return axes


def moved(address: str, before: Axes, after: Axes) -> str | None:
    """The address of the same link afterwards; None if it is gone."""
    match = _INDEXED.fullmatch(address)
    if not match or match[1] not in before:
        return address
    index, old = [int(place) - 1 for place in match[2].split(",")], before[match[1]]
    if len(index) != len(old) or any(
        axis and not 0 <= i < len(axis) for i, axis in zip(index, old, strict=True)
    ):
        return address
    for name, new in after.items():
        if len(new) == len(old):
            ends = zip(index, old, new, strict=True)
            places = [
                i if not (was and now) else now.index(was[i]) if was[i] in now else -1 for i, was, now in ends
            ]
            if min(places) >= 0:
                return f"{name}[{','.join(str(place + 1) for place in places)}]{match[3]}"
    return None

"""Named weight arrays inside one flat vector, and the addresses, such as W1[2,1], that users give them."""

import math
import re
from collections.abc import Iterable, Mapping

import numpy as np

from nnstudio.data.table import Array

_ADDRESS = re.compile(r"(\w+)(?:\[(\d+(?:, ?\d+)?)\]'?)?")


def address(name: str, *index: int) -> str:
    return f"{name}[{','.join(str(place + 1) for place in index)}]"


def described_layers(transfers: Iterable[str], prefix: str = "") -> list[dict[str, str]]:
    """The "layers" of a model's structure: each one's arrays by name, and its transfer function."""
    return [
        {"weights": f"{prefix}W{n}", "bias": f"{prefix}b{n}", "transfer": name}
        for n, name in enumerate(transfers, 1)
    ]


class Layout:
    def __init__(self, shapes: Mapping[str, tuple[int, ...]]) -> None:
        self.shapes = dict(shapes)
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.starts[name] = self.size
            self.size += math.prod(shape)

    def arrays(self, flat: Array) -> dict[str, Array]:
        """Views into `flat`. Any further axes of it are kept."""
        return {
            name: flat[self.starts[name] : self.starts[name] + math.prod(shape)].reshape(
                shape + flat.shape[1:]
            )
            for name, shape in self.shapes.items()
        }

    def flattened(self, arrays: Mapping[str, Array]) -> Array:
        return np.concatenate([arrays[name].ravel() for name in self.shapes])

    def address(self, place: int) -> str:
        name = next(name for name, start in reversed(self.starts.items()) if start <= place)
        return address(name, *map(int, np.unravel_index(place - self.starts[name], self.shapes[name])))

    def places(self, text: str) -> slice | None:
        """Where one weight, or a whole array named alone, lies in the flat vector; None if nowhere."""
        match = _ADDRESS.fullmatch(text)
        if not match or match[1] not in self.shapes:
            return None
        start, shape = self.starts[match[1]], self.shapes[match[1]]
        if not match[2]:
            return slice(start, start + math.prod(shape))
        index = [int(place) - 1 for place in match[2].split(",")]
        if len(index) != len(shape) or not all(0 <= i < size for i, size in zip(index, shape, strict=True)):
            return None
        start += int(np.ravel_multi_index(index, shape))
        return slice(start, start + 1)

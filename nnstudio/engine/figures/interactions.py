"""What the user can do to a figure. A view turns each into a changed experiment."""

from dataclasses import dataclass
from typing import Literal

from nnstudio.engine.figures import Stroke

Point = tuple[float, float]


@dataclass(frozen=True)
class WeightEdit:
    """None leaves the value, or whether it is frozen, as it is. A frozen 0 is a cut."""

    address: str
    value: float | None = None
    frozen: bool | None = None


@dataclass(frozen=True)
class Reshape:
    """`layer` counts a diagram's layers from the inputs. A new layer comes after it."""

    layer: int
    action: Literal["add unit", "remove unit", "add layer", "remove layer"]


@dataclass(frozen=True)
class Drawn:
    points: tuple[Point, ...]
    brush: int


@dataclass(frozen=True)
class Moved:
    row: int
    to: Point


@dataclass(frozen=True)
class Erased:
    rows: tuple[int, ...]


@dataclass(frozen=True)
class HandlesMoved:
    handles: tuple[Point, ...]


@dataclass(frozen=True)
class Clicked:
    point: Point


@dataclass(frozen=True)
class Pressed:
    button: int


Interaction = Stroke | Pressed | WeightEdit | Reshape | Drawn | Moved | Erased | HandlesMoved | Clicked

"""Made-up data sets for trying a network on."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import N_, Message, tr, translated

Maker = Callable[[int, np.random.Generator], tuple[Array, Array]]


def _xor(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    corners = np.arange(count) % 4
    signs = np.column_stack([corners % 2, corners // 2]) * 2 - 1
    return signs * rng.uniform(0.1, 1, (count, 2)), signs.prod(axis=1) < 0


def _around(radius: Array, angle: Array) -> Array:
    return radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])


def _circles(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    outer = np.arange(count) % 2
    return _around(0.4 + 0.55 * outer, rng.uniform(0, 2 * np.pi, count)), outer


def _spirals(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    arm, along = np.arange(count) % 2, np.sqrt(np.linspace(0.01, 1, count))
    return _around(along, 3.5 * np.pi * along + np.pi * arm), arm


def _function(shape: Callable[[Array], Array]) -> Maker:
    def make(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        x = np.sort(rng.uniform(-1, 1, count))
        return x[:, None], shape(x)

    return make


@dataclass(frozen=True)
class Kind:
    title: str
    make: Maker
    # A canvas is two points that mark out the plot, for the user to draw the rest.
    is_canvas: bool = False


KINDS = {
    "xor": Kind(N_("XOR"), _xor),
    "circles": Kind(N_("Circles"), _circles),
    "spirals": Kind(N_("Spirals"), _spirals),
    "sine": Kind(N_("Sine wave"), _function(lambda x: np.sin(2 * np.pi * x))),
    "bump": Kind(N_("Bump"), _function(lambda x: np.exp(-20 * x**2))),
    "step": Kind(N_("Step function"), _function(np.sign)),
    "points": Kind(
        N_("Draw my own classes"), lambda *_: (np.array([[-1.0, -1], [1, 1]]), np.arange(2)), True
    ),
    "curve": Kind(N_("Draw my own curve"), lambda *_: (np.array([[-1.0], [1]]), np.array([-1.0, 1])), True),
}


def synthetic_table(name: str, count: int, noise: float, seed: int) -> Table:
    """Two inputs and a class, or one input and a number. `noise` is a standard deviation."""
    kind, rng = KINDS[name], np.random.default_rng(seed)
    x, t = kind.make(count, rng)
    noise = 0 if kind.is_canvas else noise
    if x.shape[1] == 1:
        columns = [
            Column("x", "number", x[:, 0].round(4)),
            Column("y", "number", rng.normal(t, noise).round(4)),
        ]
    else:
        x = rng.normal(x, noise).round(4)
        columns = [Column(f"x{place + 1}", "number", x[:, place]) for place in range(2)]
        columns.append(Column(tr("class"), "text", t.astype(float), ("A", "B")))
    title = tr("drawing") if kind.is_canvas else tr("synthetic {kind}", kind=translated(kind.title))
    return Table(title, tuple(columns), (Message("These data are synthetic."),))

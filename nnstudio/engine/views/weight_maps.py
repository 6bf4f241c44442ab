"""Any network's weights as heat maps or Hinton diagrams."""

from functools import partial
from typing import Any

import numpy as np

from nnstudio.engine.figures.matrices import Matrices, Matrix
from nnstudio.engine.training.model import Block, Option, Snapshot, View, side_by_side
from nnstudio.support.messages import Message


def weight_maps(blocks: tuple[Block, ...], *, squares: bool) -> Matrices:
    matrices = tuple(
        Matrix(
            ", ".join(block.name for block in group),
            np.column_stack([block.values for block in group]),
            group[0].row_names,
            tuple(name for block in group for name in block.column_names),
        )
        for group in side_by_side(blocks)
        if group[0].values.size
    )
    return Matrices(matrices, squares)


def _draw(snapshot: Snapshot[Any], *, squares: bool) -> Matrices:
    return weight_maps(snapshot.model.blocks(snapshot.weights, snapshot.data), squares=squares)


def weight_map_view(picks: tuple[int, ...] = (0,)) -> View:
    look = Option(Message("Look"), (Message("Heat map"), Message("Hinton diagram")), picks[0])
    draw = partial(_draw, squares=bool(picks[0]))
    return View(
        "weight map", Message("Weight map"), draw, extra=True, options=(look,), variant=weight_map_view
    )

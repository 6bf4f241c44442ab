"""Lateral inhibition at work: the outputs now, the rounds that led to them, and the input to recognise."""

from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.inhibition_settings import InhibitionSettings
from nnstudio.engine.families.prototypes.rules.inhibition import OUTCOME, ROUND, UNDECIDED, replay
from nnstudio.engine.families.prototypes.rules.position import ROW, WINNER
from nnstudio.engine.figures import Blank, Figure, Plot, Series, Stroke, Tile, Tiles
from nnstudio.engine.figures.interactions import Pressed
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.support.messages import Message
from nnstudio.support.settings import known

_MAX_LINES = 10
_MAX_ROUNDS = 200
_NOT_YET = Blank(Message("Press Step to present the first pattern."))


def _outputs(snapshot: Snapshot[InhibitionSettings]) -> Figure:
    if snapshot.step == 0:
        return _NOT_YET
    state = snapshot.state
    units, now = np.arange(1.0, len(state["first"]) + 1), state["scores"]
    series = (
        Series(Message("at first"), units, state["first"], "bars", None),
        Series(Message("round {round}", round=int(state["contest"][ROUND])), units, now, "bars"),
    )
    top = 1.08 * max(state["first"].max(), now.max()) or 1.0
    span = (0.4, len(units) + 0.6)
    return Plot(Message("unit"), Message("output"), series, whole_x=True, x_range=span, y_range=(0, top))


def _rounds(snapshot: Snapshot[InhibitionSettings]) -> Figure:
    """The strongest few units. The rounds are taken again, so that a checkpoint need not keep them."""
    if snapshot.step == 0:
        return _NOT_YET
    model, first, last = snapshot.model, snapshot.state["first"], int(snapshot.state["contest"][ROUND])
    rounds = np.unique(np.linspace(0, last, _MAX_ROUNDS).astype(np.int64))
    seen = np.empty((len(rounds), len(first)))
    replay(first.copy(), model.excitation, known(model.epsilon), rounds, seen)
    titles = model.unit_titles(snapshot.weights, snapshot.data)
    series = tuple(
        Series(titles[unit], rounds.astype(float), seen[:, unit], colour=unit)
        for unit in np.sort(np.argsort(-first, kind="stable")[:_MAX_LINES]).tolist()
    )
    return Plot(
        Message("round"),
        Message("output"),
        series,
        whole_x=True,
        marker=(last, float(seen[-1].max())),
        x_range=(0, max(last, 5)),
        y_range=(0, 1.08 * seen.max() or 1.0),
    )


OUTPUTS = View("outputs", Message("Outputs"), _outputs)
ROUNDS = View("rounds", Message("Round by round"), _rounds)


def _input(snapshot: Snapshot[InhibitionSettings]) -> Array:
    return np.array(snapshot.model.probe or snapshot.data.x[snapshot.state["turn"][ROW]]) > 0


def _probe(snapshot: Snapshot[InhibitionSettings]) -> Tiles:
    model, state, cells = snapshot.model, snapshot.state, _input(snapshot)

    def picture(on: Array) -> Array:
        return on[None].astype(float) if model.width == "none" else model.picture(on)

    recalled = Tile(
        picture(np.zeros_like(cells)), Message("Winner"), Message("not yet known"), state="unused"
    )
    if snapshot.step and state["contest"][OUTCOME] != UNDECIDED:
        winner = int(state["turn"][WINNER])
        stored = snapshot.weights["W"][winner] > 0
        title = Message("Winner: {unit}", unit=model.unit_titles(snapshot.weights, snapshot.data)[winner])
        recalled = Tile(
            picture(stored), title, Message("differs in {count}", count=int((stored != cells).sum()))
        )
    tiles = Tile(picture(cells), Message("Input"), colour=None, paintable=True), recalled
    hint = Message("paint the input, then press Step")
    return Tiles(tiles, signs=("→",), cell_names=snapshot.data.inputs.unit_names, hint=hint)


def _paint(setup: Setup, snapshot: Snapshot[Any], interaction: Stroke | Pressed) -> Setup:
    if isinstance(interaction, Pressed):
        return setup.with_values({"probe": ()})
    # The snapshot may lag behind the strokes of one drag.
    cells = np.array(setup.values()["probe"] or _input(snapshot)) > 0
    cells[[cell for cell in interaction.cells if cell < len(cells)]] = interaction.on
    return setup.with_values({"probe": cells.astype(int)})


PROBE = View(
    "probe", Message("Recognition"), _probe, interact=_paint, buttons=(Message("Show each row in turn"),)
)

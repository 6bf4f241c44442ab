"""The LSTM as a model, and its arithmetic. The rule is in `lstm_rule`."""

from typing import ClassVar

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage
from nnstudio.engine.families.gated.base import Gated
from nnstudio.engine.families.gated.explain import Moment
from nnstudio.engine.families.gated.lstm_rule import (
    CANDIDATE,
    CELL,
    DELTA_CELL,
    FORGET,
    INPUT,
    OUTPUT,
    SQUASHED,
)
from nnstudio.engine.families.gated.sequence_error import Sweep
from nnstudio.engine.families.gated.views import Titles
from nnstudio.support.messages import N_, Message


class Lstm(Gated):
    name = "lstm"
    title = N_("Long short-term memory (LSTM)")
    about = N_("Cells whose gates learn what to store, keep and show, and so remember across long gaps.")
    toolbox = ("lstmLayer",)
    gates: ClassVar[Titles] = {
        "f": Message("Forget gate"),
        "i": Message("Input gate"),
        "o": Message("Output gate"),
        "g": Message("Candidate"),
    }
    keeping: ClassVar[dict[str, int]] = {"f": 1, "i": -1}
    state_rule = (
        "each of f, i, o, g = transfer(W x(t) + U h(t-1) + b); c(t) = f * c(t-1) + i * g; "
        "h(t) = o * tanh(c(t)); c and h start at 0, and again after a gap"
    )

    def held(self, sweep: Sweep) -> dict[str, Array]:
        return {"c": sweep.cells.inner[CELL], "h": sweep.h}

    def stages(self, moment: Moment) -> tuple[Stage, Stage, Stage]:
        cells, at = moment.cells, moment.at
        f, i, o, g = map(at, cells.gates)
        c, squashed, delta_c, delta_h = map(at, (*cells.inner[[CELL, SQUASHED, DELTA_CELL]], cells.delta_h))
        earlier = at(cells.inner[CELL], -1) if moment.has_past else "0"
        to_h, to_c = moment.from_outputs(), f"{delta_h} × {o} × (1 − {squashed}²)"
        if moment.has_future:
            to_h += f" + {moment.from_next_step(self.letters)}"
            to_c += f" + {at(cells.gates[FORGET], 1)} × {at(cells.inner[DELTA_CELL], 1)}"
        gates = moment.gates_stage(
            "f = logsig(Wf x + Uf h(t−1) + bf),  i = logsig(Wi x + Ui h(t−1) + bi),  "
            "o = logsig(Wo x + Uo h(t−1) + bo),  g = tansig(Wg x + Ug h(t−1) + bg)",
            cells.context,
        )
        state = moment.state_stage(
            f"c = f c(t−1) + i g,  h = o tansig(c),  y = {self.output_transfer}(Wy h + by)",
            moment.sum("c", f"{f} × {earlier} + {i} × {g}", cells.inner[CELL]),
            moment.sum("h", f"{o} × tansig({c})", cells.h),
        )
        backward = moment.backward_stage(
            "δ(h) = Σ δ(y) Wy + Σ δ(t+1) U,  δ(c) = δ(h) o (1 − tansig(c)²) + f(t+1) δ(c, t+1),  "
            "δ(f) = δ(c) c(t−1) f (1 − f),  δ(i) = δ(c) g i (1 − i),  δ(o) = δ(h) tansig(c) o (1 − o),  "
            "δ(g) = δ(c) i (1 − g²)",
            Message(
                "δ(c) goes to the row before multiplied only by f, so it lasts while that gate is near 1."
            ),
            moment.sum("δh", to_h, cells.delta_h),
            moment.sum("δc", to_c, cells.inner[DELTA_CELL]),
            moment.sum("δf", f"{delta_c} × {earlier} × {f} × (1 − {f})", cells.deltas[FORGET]),
            moment.sum("δi", f"{delta_c} × {g} × {i} × (1 − {i})", cells.deltas[INPUT]),
            moment.sum("δo", f"{delta_h} × {squashed} × {o} × (1 − {o})", cells.deltas[OUTPUT]),
            moment.sum("δg", f"{delta_c} × {i} × (1 − {g}²)", cells.deltas[CANDIDATE]),
        )
        return gates, state, backward

"""The GRU as a model, and its arithmetic. The rule is in `gru_rule`."""

from typing import ClassVar

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, products
from nnstudio.engine.families.gated.base import Gated
from nnstudio.engine.families.gated.explain import UNIT, Moment
from nnstudio.engine.families.gated.gru_rule import CANDIDATE, DELTA_READ, READ, RESET, UPDATE
from nnstudio.engine.families.gated.sequence_error import Sweep
from nnstudio.engine.families.gated.views import Titles
from nnstudio.support.messages import N_, Message


class Gru(Gated):
    name = "gru"
    title = N_("Gated recurrent unit (GRU)")
    about = N_("A lighter kin of the LSTM: one gate chooses between keeping the state and replacing it.")
    toolbox = ("gruLayer",)
    gates: ClassVar[Titles] = {
        "z": Message("Update gate"),
        "r": Message("Reset gate"),
        "g": Message("Candidate"),
    }
    keeping: ClassVar[dict[str, int]] = {"z": 1}
    state_rule = (
        "each of z, r = transfer(W x(t) + U h(t-1) + b); g = transfer(Wg x(t) + Ug (r * h(t-1)) + bg); "
        "h(t) = z * h(t-1) + (1 - z) * g; h starts at 0, and again after a gap"
    )

    def held(self, sweep: Sweep) -> dict[str, Array]:
        return {"h": sweep.h}

    def stages(self, moment: Moment) -> tuple[Stage, Stage, Stage]:
        cells, at = moment.cells, moment.at
        z, r, g = map(at, cells.gates)
        earlier, delta_h, to_h = at(cells.context), at(cells.delta_h), moment.from_outputs()
        to_read = products(cells.deltas[CANDIDATE, moment.step], moment.weights["Ug"][:, UNIT])
        if moment.has_future:
            to_h += f" + {at(cells.gates[UPDATE], 1)} × {at(cells.delta_h, 1)}"
            to_h += f" + {at(cells.gates[RESET], 1)} × {at(cells.inner[DELTA_READ], 1)}"
            to_h += f" + {moment.from_next_step('zr')}"
        gates = moment.gates_stage(
            "z = logsig(Wz x + Uz h(t−1) + bz),  r = logsig(Wr x + Ur h(t−1) + br),  "
            "g = tansig(Wg x + Ug q + bg),  q = r h(t−1)",
            cells.inner[READ],
        )
        state = moment.state_stage(
            f"h = z h(t−1) + (1 − z) g,  y = {self.output_transfer}(Wy h + by)",
            moment.sum("h", f"{z} × {earlier} + (1 − {z}) × {g}", cells.h),
        )
        backward = moment.backward_stage(
            "δ(h) = Σ δ(y) Wy + z(t+1) δ(h, t+1) + r(t+1) δ(q, t+1) + Σ δ(t+1) U,  "
            "δ(z) = δ(h) (h(t−1) − g) z (1 − z),  δ(g) = δ(h) (1 − z) (1 − g²),  δ(q) = Σ δ(g) Ug,  "
            "δ(r) = δ(q) h(t−1) r (1 − r)",
            Message(
                "δ(h) goes to the row before multiplied only by z, so it lasts while that gate is near 1."
            ),
            moment.sum("δh", to_h, cells.delta_h),
            moment.sum("δz", f"{delta_h} × ({earlier} − {g}) × {z} × (1 − {z})", cells.deltas[UPDATE]),
            moment.sum("δg", f"{delta_h} × (1 − {z}) × (1 − {g}²)", cells.deltas[CANDIDATE]),
            moment.sum("δq", to_read, cells.inner[DELTA_READ]),
            moment.sum(
                "δr", f"{at(cells.inner[DELTA_READ])} × {earlier} × {r} × (1 − {r})", cells.deltas[RESET]
            ),
        )
        return gates, state, backward

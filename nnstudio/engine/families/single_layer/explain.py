"""The arithmetic of one step of a one-layer rule, from the numbers that the kernel left."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    MAX_SUMS,
    Spot,
    Stage,
    Sum,
    Trace,
    largest,
    numbered,
    products,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.families.single_layer.rule import (
    ACTION,
    DRAW,
    ERROR,
    NET,
    NOTHING,
    OUT,
    REWARD,
    SIGNAL,
    TARGET,
)
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message, Text

_UNITS_SHOWN = 3


@dataclass(frozen=True, eq=False)
class Explanation:
    """x and t are as the learning layer sees them."""

    model: SingleLayer
    data: Dataset
    layers: Layers
    x: Array
    t: Array
    before: State
    after: State

    def of_pattern(self, row: int, work: Array) -> Trace:
        kind, x, t = self.model.rule().signal, self.x[row], self.t[row]
        units = list(largest(work[SIGNAL], _UNITS_SHOWN))
        symbol = "p" if kind == REWARD else "y"
        forward = self._forward(row, self.before, work[NET], work[OUT], units, symbol)
        if kind == NOTHING:
            verdict = (
                Message("Right.") if np.all(t == work[OUT]) else Message("Wrong: change a weight by hand.")
            )
            return forward, self._errors(t, work[OUT], units, verdict)
        stages = [*self._association(row), forward]
        if kind == ERROR:
            stages.append(self._errors(t, work[OUT], units))
        elif kind == REWARD:
            stages += self._trial(t, work, units[0])

        def push(unit: int, source: int | None) -> str:
            return term(work[SIGNAL, unit]) + ("" if source is None else f" × {term(x[source])}")

        kept = "(1 − γ) w" if self.model.rule().decay else "w"
        change = {ERROR: f"{self.model.rate_symbol} e x", TARGET: "η t x"}.get(kind, "ρ s x")
        return *stages, self._update(f"w ← {kept} + {change}", push)

    def of_batch(self) -> Trace:
        errors = self.t - self.after["outputs"]
        unit = int(np.abs(errors).sum(axis=0).argmax())
        sums = tuple(
            Sum(
                f"{self._named('e', unit)}({self._line(row)})",
                f"{shown(self.t[row, unit])} − {term(self.after['outputs'][row, unit])}",
                errors[row, unit],
                at=self._unit(unit),
            )
            for row in largest(errors[:, unit])
        )
        remark = Message("Every row meets the same weights. Their changes are summed, not averaged.")

        def push(unit: int, source: int | None) -> str:
            inputs = np.ones(len(errors)) if source is None else self.x[:, source]
            return f"({products(errors[:, unit], inputs)})"

        return (
            Stage(Message("Errors, by row"), "e = t − y", sums, remark),
            self._update(f"w ← w + {self.model.rate_symbol} Σ e x", push),
        )

    def of_design(self, solved: tuple[Array, Array, Array] | None) -> Trace:
        sums = []
        if solved:
            places, inverse, targets = solved
            for n in largest(self.after["w"][places]):
                name = self.layers.layout.address(places[n])
                sums.append(Sum(name, products(targets, inverse[n]), self.after["w"][places[n]], name))
        remark = Message(
            "X⁺ is the pseudo-inverse of the inputs. A weight sums each target times its entry in X⁺."
        )
        net, out = self.model.net_and_output(self.layers.layout.arrays(self.after["w"]), self.data.x[:1])
        units = list(range(min(self.t.shape[1], _UNITS_SHOWN)))
        return (
            Stage(Message("Solve"), "W = T X⁺", tuple(sums), remark),
            self._forward(0, self.after, net[0], out[0], units),
            self._errors(self.t[0], out[0], units),
        )

    def _line(self, row: int) -> int:
        return self.data.table.line(self.data.split.train[row])

    def _named(self, symbol: str, unit: int) -> str:
        return numbered(symbol, unit) if self.t.shape[1] > 1 else symbol

    def _unit(self, unit: int) -> tuple[Spot]:
        return (unit_spot(self.layers.output.weight_name, unit),)

    def _association(self, row: int) -> list[Stage]:
        if len(self.layers.layers) == 1:
            return []
        weights, a = self.layers.layout.arrays(self.before["w"]), self.x[row]
        sums = tuple(
            Sum(
                numbered("h", j),
                f"hardlim({products(w, self.data.x[row])} + {term(b)})",
                a[j],
                at=(Spot("W1", j),),
            )
            for j, (w, b) in enumerate(zip(weights["W1"][:_UNITS_SHOWN], weights["b1"], strict=False))
        )
        remark = Message("{on} of {count} fixed units {on:is|are} on.", on=int(a.sum()), count=len(a))
        return [Stage(Message("Association layer"), "h = hardlim(Σ w x + b)", sums, remark)]

    def _forward(
        self, row: int, state: State, net: Array, out: Array, units: list[int], symbol: str = "y"
    ) -> Stage:
        model, layer, sums = self.model, self.layers.output, []
        weights = self.layers.layout.arrays(state["w"])
        for unit in units:
            total, bias = (
                products(weights[layer.weight_name][unit], self.x[row]),
                weights[layer.bias_name][unit],
            )
            if model.bias:
                total += f" − {term(-bias)}" if model.thresholds else f" + {term(bias)}"
            output = "" if layer.transfer == "compet" else f"{layer.transfer}({shown(net[unit])})"
            sums += [
                Sum(self._named("n", unit), total, net[unit], at=(Spot(layer.weight_name, unit),)),
                Sum(self._named(symbol, unit), output, out[unit], at=self._unit(unit)),
            ]
        offset = "" if not model.bias else " − θ" if model.thresholds else " + b"
        title = Message("Forward, row {row}", row=self._line(row))
        return Stage(title, f"n = Σ w x{offset},  {symbol} = {layer.transfer}(n)", tuple(sums))

    def _errors(self, t: Array, y: Array, units: list[int], remark: Text = "") -> Stage:
        sums = tuple(
            Sum(self._named("e", k), f"{shown(t[k])} − {term(y[k])}", t[k] - y[k], at=self._unit(k))
            for k in units
        )
        return Stage(Message("Error"), "e = t − y", sums, remark)

    def _trial(self, t: Array, work: Array, unit: int) -> list[Stage]:
        y, p = work[ACTION, unit], term(work[OUT, unit])
        drawn = (
            Sum(self._named("r", unit), "", work[DRAW, unit]),
            Sum(self._named("y", unit), "", y, at=self._unit(unit)),
        )
        if y == t[unit]:
            title, rule, arithmetic = Message("Reward"), "s = y − p", f"{shown(y)} − {p}"
        else:
            title, rule = Message("Penalty"), "s = λ (1 − y − p)"
            arithmetic = f"{shown(self.model.rule().penalty)} × (1 − {shown(y)} − {p})"
        return [
            Stage(Message("Try an output"), Message("y = 1 if a random number r is below p"), drawn),
            Stage(
                title,
                rule,
                (Sum(self._named("s", unit), arithmetic, work[SIGNAL, unit], at=self._unit(unit)),),
            ),
        ]

    def _update(self, formula: str, push: Callable[[int, int | None], str]) -> Stage:
        """`push` gives the arithmetic that the rate multiplies, for a unit and an input or its bias."""
        rule, layer, layout = self.model.rule(), self.layers.output, self.layers.layout
        old, new = layout.arrays(self.before["w"]), layout.arrays(self.after["w"])
        free, sums = layout.arrays(self.before["free"]), []
        if np.array_equal(self.before["w"], self.after["w"]):
            return Stage(Message("Update"), formula, (), Message("No weight changes."))
        for name, count in ((layer.weight_name, MAX_SUMS), (layer.bias_name, 2)):
            for place in largest((new[name] - old[name]).ravel(), count):
                index = tuple(map(int, np.unravel_index(place, old[name].shape)))
                if not free[name][index]:
                    continue
                is_bias = name == layer.bias_name
                rate = term(rule.bias_rate if is_bias else rule.rate)
                change = f"{rate} × {push(index[0], None if is_bias else index[1])}"
                kept = f"(1 − {shown(rule.decay)}) × " if rule.decay else ""
                if is_bias and self.model.thresholds:
                    arithmetic = f"{kept}{term(-old[name][index])} − {change}"
                    sums.append(Sum(address("θ" + name[1:], *index), arithmetic, -new[name][index]))
                else:
                    where = address(name, *index)
                    sums.append(
                        Sum(where, f"{kept}{term(old[name][index])} + {change}", new[name][index], where)
                    )
        return Stage(Message("Update"), formula, tuple(sums))

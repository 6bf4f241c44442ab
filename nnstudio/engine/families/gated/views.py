"""A gated network as a diagram, and one unit's gates against time."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.state_views import context_names, steps_shown
from nnstudio.engine.figures import Diagram, Layer, Links, Plot, Series, Stack
from nnstudio.engine.training.model import Option, Snapshot, View
from nnstudio.engine.views.wiring import network_view
from nnstudio.support.messages import Message, Text

# Each gate's name, by its letter.
Titles = Mapping[str, Message]


def _one_gate(gate: str, snapshot: Snapshot[Any]) -> Diagram:
    """The hidden units with the links into one of their gates: all together would be a tangle."""
    data, weights, model = snapshot.data, snapshot.weights, snapshot.model
    frozen = model.layout_for(data).arrays(snapshot.state["free"] == 0)
    (units, inputs), bias = weights[f"W{gate}"].shape, f"b{gate}"
    layers = (
        Layer(inputs, Message("inputs"), data.inputs.unit_names),
        Layer(units, Message("context"), context_names(units)),
        Layer(units, f"{gate}(t)", (), weights[bias], bias, frozen[bias]),
        Layer(
            len(weights["by"]), model.output_transfer, data.output_names, weights["by"], "by", frozen["by"]
        ),
    )
    ends = {f"W{gate}": (0, 2), f"U{gate}": (1, 2), "Wy": (2, 3)}
    return Diagram(layers, tuple(Links(name, *ends[name], weights[name], frozen[name]) for name in ends))


def _diagram(gates: Titles, place: int, snapshot: Snapshot[Any]) -> Diagram:
    diagrams = [_one_gate(gate, snapshot) for gate in gates]
    return replace(diagrams.pop(place), alternatives=tuple(diagrams))


def diagram_view(gates: Titles, place: int = 0) -> View:
    return replace(
        network_view(partial(_diagram, gates, place)),
        options=(Option(Message("Weights into"), tuple(gates.values()), place),),
        variant=lambda picks: diagram_view(gates, *picks),
    )


def _gates(gates: Titles, unit: int, snapshot: Snapshot[Any]) -> Stack:
    span = steps_shown(snapshot.data)
    passage = snapshot.data.passage(span.rows)
    sweep = snapshot.model.sweep(snapshot.weights, passage)

    def lines(names: Iterable[Text], arrays: Iterable[Array], first_colour: int) -> tuple[Series, ...]:
        return tuple(
            line
            for colour, (name, values) in enumerate(zip(names, arrays, strict=True), first_colour)
            for line in span.series(name, values[passage.steps, unit], colour)
        )

    # The candidate is left out: it is no gate, and it is as noisy as the inputs.
    opened, held = lines(list(gates.values())[:-1], sweep.cells.gates[:-1], 0), snapshot.model.held(sweep)
    above = Plot("", Message("gate"), opened, whole_x=True, y_range=(-0.05, 1.05))
    below = Plot(span.label, Message("state"), lines(held, held.values(), len(gates) - 1), whole_x=True)
    return Stack((above, below))


def gates_view(gates: Titles, units: int, unit: int = 0) -> View:
    return View(
        "gates",
        Message("Gates in time"),
        partial(_gates, gates, unit),
        wide=True,
        options=(Option(Message("Hidden unit"), tuple(f"h{each + 1}" for each in range(units)), unit),),
        variant=lambda picks: gates_view(gates, units, *picks),
    )

"""One moment of an Elman network's sweep, forward and back, from the numbers that its kernels left."""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Stage, Sum, numbered, products, term, unit_spot
from nnstudio.engine.families.recurrent.base import Swept
from nnstudio.engine.families.recurrent.sequence_error import Sweep
from nnstudio.engine.trainers.online_trace import times_slope
from nnstudio.engine.training.model import Weights
from nnstudio.support.messages import Message

_UNITS_SHOWN = 3


def target_to_explain(sweep: Swept) -> int:
    """The first target whose step has both a past and a future, if there is one."""
    starts, steps = sweep.passage.starts, sweep.passage.steps
    has_past, has_future = ~starts[steps], ~np.append(starts[1:], True)[steps]
    return int(np.argmax(2 * has_past + has_future))


def output_sums(
    weights: Weights, names: tuple[str, str], transfer: str, sweep: Swept, target: int
) -> list[Sum]:
    """`names` are those of the output layer's weights and biases."""
    h, sums = sweep.h[sweep.passage.steps[target]], []
    for k, y in enumerate(sweep.y[:_UNITS_SHOWN, target]):
        net, name = f"{products(weights[names[0]][k], h)} + {term(weights[names[1]][k])}", numbered("y", k)
        at = (Spot(names[0], k),)
        if transfer == "softmax":
            sums += [Sum(f"n({name})", net, sweep.output_net[k, target], at=at), Sum(name, "", y, at=at)]
        else:
            sums.append(Sum(name, f"{transfer}({net})", y, at=at))
    return sums


def output_deltas(array: str, transfer: str, sweep: Swept, target: int, t: Array, deltas: Array) -> list[Sum]:
    sums = []
    for k, y in enumerate(sweep.y[:_UNITS_SHOWN, target]):
        working = times_slope(f"{term(y)} − {term(t[k])}", transfer, sweep.output_net[k, target], y)
        sums.append(Sum(f"δ({numbered('y', k)})", working, deltas[k], at=(unit_spot(array, k),)))
    return sums


def forward_stage(
    weights: Weights, transfers: tuple[str, str], sweep: Sweep, target: int, line: int
) -> Stage:
    step, sums = sweep.passage.steps[target], []
    x, context, h = sweep.passage.x[step], sweep.context[step], sweep.h[step]
    for j in range(min(len(h), _UNITS_SHOWN)):
        net = f"{products(weights['W1'][j], x)} + {products(weights['U'][j], context)}"
        sums.append(
            Sum(
                numbered("h", j),
                f"{transfers[0]}({net} + {term(weights['b1'][j])})",
                h[j],
                at=(Spot("W1", j), Spot("U", j)),
            )
        )
    sums += output_sums(weights, ("W2", "b2"), transfers[1], sweep, target)
    return Stage(
        Message("Forward, row {row}", row=line),
        "h(t) = f(W1 x(t) + U h(t−1) + b1),  y = f(W2 h(t) + b2)",
        tuple(sums),
        Message("One row stands for all: an epoch runs through every row in order."),
    )


def backward_stage(
    weights: Weights,
    transfers: tuple[str, str],
    sweep: Sweep,
    target: int,
    t: Array,
    deltas: tuple[Array, Array],
    *,
    through_time: bool,
) -> Stage:
    step, starts = sweep.passage.steps[target], sweep.passage.starts
    hidden, outputs = deltas[0], deltas[1][:, target]
    sums = output_deltas("W2", transfers[1], sweep, target, t[:, target], outputs)
    for j, h in enumerate(sweep.h[step, :_UNITS_SHOWN]):
        signal = products(outputs, weights["W2"][:, j])
        at = [Spot("W2", column=j)]
        if through_time and step + 1 < len(starts) and not starts[step + 1]:
            signal += f" + {products(hidden[step + 1], weights['U'][:, j])}"
            at.append(Spot("U", column=j))
        working = times_slope(signal, transfers[0], sweep.net[step, j], h)
        sums.append(Sum(f"δ({numbered('h', j)})", working, hidden[step, j], at=tuple(at)))
    gloss = Message("d is the target")
    if through_time:
        rule = "δ(y) = (y − d) f′,  δ(h) = (Σ δ(y) W2 + Σ δ(h, t+1) U) f′"
        return Stage(Message("Back through time"), rule, tuple(sums), gloss=gloss)
    return Stage(
        Message("Back one step"),
        "δ(y) = (y − d) f′,  δ(h) = (Σ δ(y) W2) f′",
        tuple(sums),
        Message("The context counts as an input, so no error signal reaches earlier rows."),
        gloss=gloss,
    )

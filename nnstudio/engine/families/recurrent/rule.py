"""Elman's network (Elman, 1990), and back-propagation through time (Werbos, 1990).

    forward     h(t) = f(W1 x(t) + U h(t−1) + b1)      y(t) = g(W2 h(t) + b2)
    backward    δy(t) = (y(t) − target) g′             δh(t) = (W2ᵀ δy(t) + Uᵀ δh(t+1)) f′
    gradient    W2: Σ δy hᵀ     b2: Σ δy     W1: Σ δh xᵀ     U: Σ δh h(t−1)ᵀ     b1: Σ δh

The context h(t−1) is 0 where a sequence starts. Elman's own rule takes it as one more input, and so leaves
out Uᵀ δh(t+1). With softmax outputs the error is the cross-entropy, and δy is y − target.
These sums are Jᵀe; `layered.loss` scales them into the gradient of the mean error, and a trainer follows it.

W1 is [units, inputs], U is [units, units] and W2 is [outputs, units]. The hidden layer's arrays are
[step, unit]. The outputs' are [target, output]: target n belongs to the step `steps[n]`.
"""

from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.transfer import SOFTMAX, activate, through_slope
from nnstudio.engine.numerics.vectors import add_product, add_to, dot

# A δ that fades along a sequence would become subnormal numbers, on which processors crawl.
FADED = 1e-30


class Parameters(NamedTuple):
    """The weights, or the gradient."""

    W1: Array
    U: Array
    b1: Array
    W2: Array
    b2: Array


class Activity(NamedTuple):
    """A layer along the sequence: its transfer function's code, its net inputs, its outputs and their δ."""

    transfer: int
    net: Array
    out: Array
    delta: Array


@batch_kernel
def read_out(w2: Array, b2: Array, h: Array, steps: Array, output: Activity) -> None:
    for n in range(len(steps)):
        for k in range(len(w2)):
            output.net[n, k] = dot(w2[k], h[steps[n]]) + b2[k]
        activate(output.transfer, output.net[n], output.out[n], 1)


@batch_kernel
def forward(
    w: Parameters, x: Array, starts: Array, steps: Array, context: Array, hidden: Activity, output: Activity
) -> None:
    h = hidden.out
    for t in range(len(x)):
        for i in range(len(w.U)):
            context[t, i] = 0.0 if starts[t] else h[t - 1, i]
        for j in range(len(w.U)):
            hidden.net[t, j] = dot(w.W1[j], x[t]) + dot(w.U[j], context[t]) + w.b1[j]
        activate(hidden.transfer, hidden.net[t], h[t], 1)
    read_out(w.W2, w.b2, h, steps, output)


@batch_kernel
def back_from_outputs(w2: Array, steps: Array, output: Activity, delta_h: Array) -> None:
    """δy comes as y − target. Adds W2ᵀ δy to δh."""
    for n in range(len(steps)):
        if output.transfer != SOFTMAX:
            through_slope(output.transfer, output.net[n], output.out[n], output.delta[n], 1)
        for k in range(len(w2)):
            add_to(delta_h[steps[n]], output.delta[n, k], w2[k])


@batch_kernel
def backward(w: Parameters, cuts: Array, steps: Array, hidden: Activity, output: Activity) -> None:
    """δh comes as 0. No δ passes from step t to the one before where `cuts[t]`."""
    delta_h = hidden.delta
    back_from_outputs(w.W2, steps, output, delta_h)
    for t in range(len(delta_h) - 1, -1, -1):
        through_slope(hidden.transfer, hidden.net[t], hidden.out[t], delta_h[t], 1)
        for j in range(len(w.U)):
            delta_h[t, j] = 0.0 if abs(delta_h[t, j]) < FADED else delta_h[t, j]
            if not cuts[t]:
                add_to(delta_h[t - 1], delta_h[t, j], w.U[j])


@batch_kernel
def add_output_gradient(h: Array, steps: Array, delta_y: Array, w2: Array, b2: Array) -> None:
    for n in range(len(steps)):
        for k in range(len(b2)):
            add_to(w2[k], delta_y[n, k], h[steps[n]])
            b2[k] += delta_y[n, k]


@batch_kernel
def add_gradient(
    x: Array, steps: Array, context: Array, hidden: Activity, output: Activity, gradient: Parameters
) -> None:
    add_product(hidden.delta.T, x, gradient.W1)
    add_product(hidden.delta.T, context, gradient.U)
    for t in range(len(x)):
        add_to(gradient.b1, 1.0, hidden.delta[t])
    add_output_gradient(hidden.out, steps, output.delta, gradient.W2, gradient.b2)

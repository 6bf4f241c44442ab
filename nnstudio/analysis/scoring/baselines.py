"""Simple predictions that a network has to beat, for the same rows and folds as its own."""

from collections.abc import Sequence

import numpy as np

from nnstudio.analysis.plan import Plan
from nnstudio.analysis.scoring.scores import Predictions
from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import learned_targets, raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import N_

BASELINE_TITLES = {
    "small_network": N_("One small network"),
    "plain_restarts": N_("Plain restarts"),
    "linear": N_("Linear model"),
    "trees": N_("Boosted trees"),
    "last": N_("Last value"),
    "mean": N_("The mean"),
    "commonest": N_("Majority class"),
}
# A linear model gains nothing from more rows than hold this many input values.
_MAX_VALUES = 2_000_000
_MIN_SAMPLED = 2000


def known_rows(split: Split) -> Array:
    """In the table's order, so that a baseline does not depend on which of them validate the network."""
    return np.sort(np.concatenate([split.train, split.validation]))


def fold_matrices(data: Dataset, plan: Plan, split: Split, most: int) -> tuple[Array, Array, Array]:
    """The inputs and the targets of at most so many known rows, and the inputs of the test rows."""
    assert data.targets
    fitted = sampled(known_rows(split), most)
    # What fills an empty cell is learned too, so it must come from the fold's own rows.
    has_gaps = any(data.table.column(name).missing for name in data.inputs.fills)
    inputs = plan.dataset(data.table, split).inputs if has_gaps or data.inputs.line.transform else data.inputs
    x, asked = (raw_matrix(inputs.variables, data.table, rows) for rows in (fitted, split.test))
    return x, learned_targets(data.targets.variables, inputs.line, data.table, fitted), asked


def baselines(
    model: Supervised, data: Dataset, plan: Plan, splits: Sequence[Split], trees: Array | None
) -> dict[str, Predictions]:
    """Each split's test rows, predicted from its other rows. `trees` is the outputs of boosted trees."""
    assert data.targets
    linear, usual = [], []
    for split in splits:
        x, t, asked = fold_matrices(data, plan, split, max(_MAX_VALUES // data.x.shape[1], _MIN_SAMPLED))
        centre, spread = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), np.inf)
        x, asked = np.nan_to_num((x - centre) / spread), np.nan_to_num((asked - centre) / spread)
        linear.append((_logistic if data.classes else _least_squares)(x, t, asked))
        if data.inputs.line.transform:
            linear[-1] = plan.dataset(data.table, split).in_target_units(linear[-1], split.test)
        mean = raw_matrix(data.targets.variables, data.table, known_rows(split)).mean(axis=0)
        usual.append(np.tile(np.eye(len(mean))[mean.argmax()] if data.classes else mean, (len(asked), 1)))
    rows = np.concatenate([split.test for split in splits])
    order = np.argsort(rows) if len(splits) > 1 else slice(None)
    outputs = {"linear": np.concatenate(linear)}
    if trees is not None:
        outputs["trees"] = trees
    if data.inputs.line.in_order:
        outputs["last"] = _last_values(data, rows, np.concatenate(usual))
    outputs["commonest" if data.classes else "mean"] = np.concatenate(usual)
    return {
        name: Predictions(rows[order], each[order], model.decide(each[order], data) if data.classes else None)
        for name, each in outputs.items()
    }


def reads_own_past(data: Dataset) -> bool:
    assert data.targets
    return bool({each.name for each in data.targets.variables} & set(data.inputs.column_names))


def _last_values(data: Dataset, rows: Array, otherwise: Array) -> Array:
    """The latest known target of the same sequence, from no nearer than the network may read it."""
    assert data.targets
    timeline, lag = data.timeline, max(min(data.inputs.line.delays), 1) if reads_own_past(data) else 1
    t = raw_matrix(data.targets.variables, data.table)[timeline.order]
    latest = np.maximum.accumulate(np.where(np.isnan(t).any(axis=1), -1, np.arange(len(t))))
    places = timeline.place[rows]
    sources = np.where(places >= lag, latest[np.maximum(places - lag, 0)], -1)
    return np.where((sources >= places - timeline.step[rows])[:, None], t[sources], otherwise)


def _least_squares(x: Array, t: Array, asked: Array) -> Array:
    """With under two rows an input it would fit the noise, so it is then a ridge regression."""
    mean = t.mean(axis=0)
    u, s, vt = np.linalg.svd(x, full_matrices=False)
    kept = s > 1e-10 * s.max()
    u, s, vt = u[:, kept], s[kept], vt[kept]
    along, ridge = u.T @ (t - mean), 0.0

    def left_out_error(ridge: float) -> float:
        shrunk = s**2 / (s**2 + ridge)
        leverage = u**2 @ shrunk + 1 / len(x)
        return float(np.square((t - mean - (u * shrunk) @ along) / (1 - leverage)[:, None]).sum())

    if len(x) < 2 * len(s):
        ridge = min(s[0] ** 2 * np.logspace(-6, 2, 17), key=left_out_error)
    return np.asarray(mean + asked @ ((vt.T * (s / (s**2 + ridge))) @ along))


def _logistic(x: Array, t: Array, asked: Array) -> Array:
    """Softmax regression. The penalty ½‖W‖² keeps it finite where the classes can be separated."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax, softmax

    shape, counted = (x.shape[1] + 1, t.shape[1]), t.sum(axis=1, keepdims=True)

    def loss(flat: Array) -> tuple[float, Array]:
        w = flat.reshape(shape)
        logs = log_softmax(x @ w[1:] + w[0], axis=1)
        errors = np.exp(logs) * counted - t
        slope = np.vstack([errors.sum(axis=0), x.T @ errors + w[1:]])
        return (np.square(w[1:]).sum() / 2 - (t * logs).sum()) / len(x), slope.ravel() / len(x)

    start, most = np.zeros(shape[0] * shape[1]), 100 if t.size > 100_000 else 300
    w = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": most}).x.reshape(shape)
    return np.asarray(softmax(asked @ w[1:] + w[0], axis=1))

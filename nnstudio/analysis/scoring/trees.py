"""Boosted trees as a baseline: scikit-learn's HistGradientBoosting, untuned, on the network's own folds."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from nnstudio.analysis.plan import Plan
from nnstudio.analysis.scoring.baselines import fold_matrices, known_rows
from nnstudio.analysis.study import Study
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array

# Training that ends sooner than this has nothing to gain from a second thread.
_HEAD_START_SECONDS = 0.25
# Leaves of 20 rows make next to nothing of a smaller table.
_MIN_ROWS = 100
# The seconds that one set of 100 trees takes: a fixed part, and those for each input and each input value.
_FIXED, _PER_INPUT, _PER_VALUE = 0.06, 0.002, 4e-7
# To stay within these seconds a large table is sampled, but to no fewer rows than would be fair to the trees.
_MAX_SECONDS, _MIN_SAMPLED = 4, 5000
_STOPS_EARLY_FROM = 10_000


class BoostedTrees:
    """They know nothing of the network, so they can be fitted while it trains."""

    def __init__(self, study: Study) -> None:
        self._table, self._data, self._plan = study.experiment.table, study.data, study.plan
        self._outputs: dict[tuple[bytes, ...], Array | None] = {}
        self._fitting, self._abandoned = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A pickled or copied network keeps what has been fitted. Locks and threads cannot go with it."""
        with self._fitting:
            return {name: getattr(self, name) for name in ("_table", "_data", "_plan", "_outputs")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _fitting=threading.Lock(), _abandoned=threading.Event(), _thread=None)

    def serves(self, study: Study) -> bool:
        """Whether another study has the same inputs, targets and rows, whatever its network."""
        return (
            study.experiment.table is self._table
            and study.plan.column_roles == self._plan.column_roles
            and study.data.inputs.variables == self._data.inputs.variables
            and _key(_usual_splits(study.plan)) == _key(_usual_splits(self._plan))
        )

    def start(self) -> None:
        """Import the library and fit them on a thread of their own, unless that has been done."""
        if self._thread is None and self._most_rows(splits := _usual_splits(self._plan)):
            self._thread = threading.Thread(target=self._prepare, args=(splits,), name="nnstudio-job")
            self._thread.start()

    @contextmanager
    def beside(self, study: Study) -> Iterator[None]:
        """Begin the study, and fit them while the body carries it on. No thread is left behind."""
        study.advance(seconds=_HEAD_START_SECONDS)
        if not study.finished:
            self.start()
        try:
            yield
        except BaseException:
            self.abandon()
            raise
        finally:
            if self._thread:
                self._thread.join()

    def abandon(self) -> None:
        """The thread ends with the set of trees in hand."""
        self._abandoned.set()

    def outputs(self, splits: Sequence[Split]) -> Array | None:
        """For each split's test rows in turn. None for a table that is too small, or too much work."""
        key = _key(splits)
        with self._fitting:
            if key not in self._outputs:
                self._outputs[key] = self._fit(splits)
            return self._outputs[key]

    def _prepare(self, splits: Sequence[Split]) -> None:
        # Whoever asks for the outputs meets the same fault, and can tell the user.
        with suppress(Exception):
            self.outputs(splits)

    def _most_rows(self, splits: Sequence[Split]) -> int:
        """How many rows each split may fit them on; 0 for no trees."""
        data, series = self._data, self._plan.series
        if data.inputs.line.transform or (series and series.is_automatic):
            # Such a series has baselines of its own, over its horizon.
            return 0
        learned = max(len(split.train) + len(split.validation) for split in splits)
        if not data.targets or not len(splits[0].test) or learned + len(splits[0].test) < _MIN_ROWS:
            return 0
        # Each target has a set of trees, and so has each class if there are more than two.
        sets = len(splits) * (1 if len(data.classes) == 2 else data.t.shape[1])
        inputs = data.x.shape[1]
        most = int((_MAX_SECONDS / sets - _FIXED - _PER_INPUT * inputs) / (_PER_VALUE * inputs))
        return most if most >= min(learned, _MIN_SAMPLED) else 0

    def _fit(self, splits: Sequence[Split]) -> Array | None:
        if not (most := self._most_rows(splits)):
            return None
        import sklearn.ensemble  # noqa: F401  # Only a library that is loaded can be limited.
        from threadpoolctl import threadpool_limits

        outputs = []
        # OpenMP's threads spin while they wait for each other, which is ruinous when training has the cores.
        with threadpool_limits(1, "openmp"), np.errstate(all="ignore"):
            for split in splits:
                x, t, asked = fold_matrices(self._data, self._plan, split, most)
                parts = []
                for target in [t] if self._data.classes else t.T:
                    if self._abandoned.is_set() and threading.current_thread() is self._thread:
                        raise InterruptedError
                    parts.append((_shares if self._data.classes else _numbers)(x, target, asked))
                outputs.append(np.column_stack(parts))
        return np.concatenate(outputs)


def _usual_splits(plan: Plan) -> tuple[Split, ...]:
    return plan.folds or (plan.split,)


def _key(splits: Sequence[Split]) -> tuple[bytes, ...]:
    """Trees learn from the validation rows too."""
    return tuple(rows.tobytes() for split in splits for rows in (known_rows(split), split.test))


def _numbers(x: Array, t: Array, asked: Array) -> Array:
    from sklearn.ensemble import HistGradientBoostingRegressor

    # Its gradients have single precision. A power of two brings them near 1, and rounds nothing.
    unit = 2.0 ** np.frexp(np.ptp(t))[1]
    return np.asarray(HistGradientBoostingRegressor(random_state=0).fit(x, t / unit).predict(asked) * unit)


def _shares(x: Array, t: Array, asked: Array) -> Array:
    """`t` has a column for each class. One that these rows lack gets a share of 0."""
    from sklearn.ensemble import HistGradientBoostingClassifier

    shares, sizes = np.zeros((len(asked), t.shape[1])), t.sum(axis=0)
    # On a large table the library holds out a share of each class, and refuses a class of one row.
    learned = sizes >= (2 if len(x) > _STOPS_EARLY_FROM else 1)
    if learned.sum() < 2:
        shares[:, sizes.argmax()] = 1
        return shares
    rows = t[:, learned].any(axis=1)
    trees = HistGradientBoostingClassifier(random_state=0).fit(x[rows], t[rows].argmax(axis=1))
    shares[:, trees.classes_] = trees.predict_proba(asked)
    return shares

"""The networks' rivals from scikit-learn, each tuned by cross-validation within its training rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.scaling import fit_scaling
from nnstudio.data.table import Array
from nnstudio.engine.training.inner_folds import inner_folds
from nnstudio.support.messages import N_, Problem

Choice = dict[str, Any]

# A large table lends only so many rows to the tuning. The chosen settings then learn from all.
_TUNING_ROWS = 1500
# The time of support vectors grows with the square of the rows, or faster.
_MAX_SVR_ROWS = 20_000
_TUNING_TREES, _TREES = 40, 200
_ROUNDS = (10, 25, 50, 100, 200, 300)


@dataclass(frozen=True)
class Task:
    """One numeric target, or one set of classes."""

    rows: int
    inputs: int
    # 0 for a number.
    classes: int
    seed: int


@dataclass(frozen=True)
class Rival:
    title: str
    folds: int
    candidates: Callable[[Task], list[Choice]]
    # The estimator for a choice. The flag says whether it is only on trial.
    estimator: Callable[[Task, Choice, bool], Any]
    class_title: str = ""


def _svr_candidates(task: Task) -> list[Choice]:
    if task.rows > _MAX_SVR_ROWS:
        raise Problem("Support vectors take too long on more than {most} rows.", most=_MAX_SVR_ROWS)
    return [
        {"C": C, "gamma": float(f"{gamma / task.inputs:.2g}")} | ({} if task.classes else {"epsilon": 0.05})
        for C in (0.3, 3, 30, 300)
        for gamma in (0.03, 0.2, 1, 5, 25)
    ]


def _svr(task: Task, choice: Choice, is_trial: bool) -> Any:
    from sklearn.svm import SVC, SVR

    return (SVC if task.classes else SVR)(**choice)


def _forest_candidates(task: Task) -> list[Choice]:
    few = round(task.inputs**0.5 if task.classes else task.inputs / 3)
    counts = sorted({max(few, 1), task.inputs})
    return [{"max_features": count, "min_samples_leaf": leaf} for count in counts for leaf in (1, 5)]


def _forest(task: Task, choice: Choice, is_trial: bool) -> Any:
    from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

    kind = RandomForestClassifier if task.classes else RandomForestRegressor
    return kind(_TUNING_TREES if is_trial else _TREES, random_state=task.seed, **choice)


def _boosting_candidates(task: Task) -> list[Choice]:
    # Each of several classes grows a tree a round, and the library's 20 rows a leaf starve a small table.
    rounds, leaf = 100 if task.classes > 2 else _ROUNDS[-1], min(max(task.rows // 50, 3), 20)
    return [{"max_depth": depth, "min_samples_leaf": leaf, "max_iter": rounds} for depth in (2, 4, 6)]


def _boosting(task: Task, choice: Choice, is_trial: bool) -> Any:
    from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

    kind = HistGradientBoostingClassifier if task.classes else HistGradientBoostingRegressor
    # Its own early stopping would split copies and neighbours at random.
    return kind(early_stopping=False, random_state=task.seed, **choice)


RIVALS = {
    "svr": Rival(N_("Support vectors (SVR)"), 5, _svr_candidates, _svr, N_("Support vectors (SVM)")),
    "forest": Rival(N_("Random forest"), 3, _forest_candidates, _forest),
    "boosting": Rival(N_("Gradient boosting"), 3, _boosting_candidates, _boosting),
}


class TunedRival:
    """It is given the training rows alone. Each numeric target gets an estimator of its own."""

    def __init__(self, rival: Rival, data: Dataset, seed: int) -> None:
        self._rival, self._task = rival, Task(len(data.x), data.x.shape[1], len(data.classes), seed)
        rng = np.random.default_rng(seed)
        rows = np.sort(rng.permutation(len(data.x))[:_TUNING_ROWS])
        folds = [held[rows] for held in inner_folds(data, rival.folds, rng)]
        self._folds = [held for held in folds if held.any() and not held.all()]
        self._inputs, self._targets = (fit_scaling(each, "zscore") for each in (data.x, data.t))
        x = self._inputs.apply(data.x)
        targets = [data.t.argmax(axis=1)] if data.classes else list(self._targets.apply(data.t).T)
        self.choices = [self._tuned(x[rows], t[rows]) for t in targets]
        self._estimators = [
            self._fitted(choice, x, t, is_trial=False)
            for choice, t in zip(self.choices, targets, strict=True)
        ]

    def forward(self, x: Array) -> Array:
        """As a network's: outputs on the scale of the data's t, or each class's share."""
        x = self._inputs.apply(x)
        outputs = np.column_stack([self._outputs(each, x) for each in self._estimators])
        return outputs if self._task.classes else self._targets.undo(outputs)

    def _fitted(self, choice: Choice, x: Array, t: Array, *, is_trial: bool) -> Any:
        from sklearn.dummy import DummyClassifier

        is_one_class = self._task.classes and len(np.unique(t)) < 2
        return (
            DummyClassifier() if is_one_class else self._rival.estimator(self._task, choice, is_trial)
        ).fit(x, t)

    def _outputs(self, estimator: Any, x: Array) -> Array:
        if not self._task.classes:
            return np.asarray(estimator.predict(x))
        if hasattr(estimator, "predict_proba"):
            return self._in_all_classes(estimator, estimator.predict_proba(x))
        return np.asarray(np.eye(self._task.classes)[estimator.predict(x)])

    def _in_all_classes(self, estimator: Any, shares: Array) -> Array:
        """A class that its rows lacked gets a share of 0."""
        return np.asarray(shares @ np.eye(self._task.classes)[estimator.classes_])

    def _tried(self, choice: Choice, x: Array, t: Array, held: Array) -> Iterator[tuple[Choice, Array]]:
        """The held rows' outputs. One boosting run also tries every smaller number of rounds."""
        estimator = self._fitted(choice, x[~held], t[~held], is_trial=True)
        if not hasattr(estimator, "staged_predict"):
            yield choice, self._outputs(estimator, x[held])
            return
        staged = estimator.staged_predict_proba if self._task.classes else estimator.staged_predict
        for rounds, outputs in enumerate(staged(x[held]), 1):
            if rounds in _ROUNDS:
                shares = self._in_all_classes(estimator, outputs) if self._task.classes else outputs
                yield choice | {"max_iter": rounds}, shares

    def _tuned(self, x: Array, t: Array) -> Choice:
        """The choice with the least squared error on the rows held out. Of equals, the first and simplest."""
        candidates = self._rival.candidates(self._task)
        wanted = np.eye(self._task.classes)[t] if self._task.classes else t
        # With one class left to learn from, a fold cannot tell the choices apart.
        folds = [held for held in self._folds if not self._task.classes or len(np.unique(t[~held])) > 1]
        errors: dict[tuple[tuple[str, Any], ...], float] = {}
        for candidate in candidates:
            for held in folds:
                for choice, outputs in self._tried(candidate, x, t, held):
                    key = tuple(choice.items())
                    errors[key] = errors.get(key, 0) + float(np.square(outputs - wanted[held]).sum())
        return dict(min(errors, key=errors.__getitem__)) if errors else candidates[len(candidates) // 2]

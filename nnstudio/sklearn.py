"""The studio's networks as scikit-learn estimators."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from nnstudio.api.network import train
from nnstudio.data.table import Array


class _Estimator(BaseEstimator):
    """None leaves a setting at the model's default. `settings` holds any that has no parameter here."""

    def __init__(
        self,
        model: str = "backprop",
        *,
        hidden: Any = None,
        transfer: Any = None,
        trainer: str | None = None,
        learning_rate: float | None = None,
        epochs: int | None = None,
        spread: float | None = None,
        settings: dict[str, Any] | None = None,
        random_state: Any = 0,
    ) -> None:
        self.model = model
        self.hidden = hidden
        self.transfer = transfer
        self.trainer = trainer
        self.learning_rate = learning_rate
        self.epochs = epochs
        self.spread = spread
        self.settings = settings
        self.random_state = random_state

    def _train(self, X: Array, y: Array, task: str) -> None:
        chosen = {name: value for name, value in self.get_params().items() if value is not None}
        others, seed = chosen.pop("settings", {}), chosen.pop("random_state", None)
        if not isinstance(seed, int | np.integer):
            seed = check_random_state(seed).randint(2**31 - 1)
        # scikit-learn does the testing, so no row is held out for it here.
        self.network_ = train(X, y, **{"holdout": "none", "seed": int(seed), "task": task} | chosen | others)

    def _rows(self, X: Any) -> Array:
        check_is_fitted(self)
        return np.asarray(validate_data(self, X, dtype=float, reset=False))


class NetworkRegressor(RegressorMixin, _Estimator):
    """Any supervised network, for one number or several. `network_` is the result."""

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, dtype=float, y_numeric=True, multi_output=True)
        self._target_shape = y.shape[1:]
        self._train(X, y.astype(float), "numbers")
        return self

    def predict(self, X: Any) -> Array:
        rows = self._rows(X)
        return self.network_.predict(rows).reshape(len(rows), *self._target_shape)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags


class NetworkClassifier(ClassifierMixin, _Estimator):
    """Any supervised network, for labels. `network_` knows them by place in `classes_`."""

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, dtype=float)
        check_classification_targets(y)
        self.classes_, places = np.unique(y, return_inverse=True)
        self._train(X, places, "classes")
        return self

    def predict(self, X: Any) -> Array:
        rows = self._rows(X)
        return np.asarray(self.classes_[self.network_.predict(rows)])

    def predict_proba(self, X: Any) -> Array:
        rows = self._rows(X)
        shares = np.zeros((len(rows), len(self.classes_)))
        shares[:, [int(label) for label in self.network_.classes]] = self.network_.probabilities(rows)
        return shares

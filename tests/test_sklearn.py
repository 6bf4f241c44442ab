import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import nnstudio
from nnstudio.sklearn import NetworkClassifier, NetworkRegressor


@parametrize_with_checks([NetworkRegressor(epochs=20), NetworkClassifier(epochs=20)])
def test_the_estimator_checks_pass(estimator, check):
    check(estimator)


def test_the_default_regressor_is_the_studios_committee_and_pickles():
    x = np.random.default_rng(0).normal(size=(60, 2))
    y = np.exp(1.5 * x[:, 0] + (x[:, 1] > 0))
    fitted = clone(NetworkRegressor(random_state=3)).fit(x, y)
    studio = nnstudio.train(x, y, holdout="none", seed=3)
    assert len(fitted.network_.members) > 1
    assert pickle.loads(pickle.dumps(fitted)).predict(x + 0.1) == pytest.approx(
        studio.predict(x + 0.1), rel=1e-9
    )


def test_the_default_classifier_tries_a_committee_and_keeps_its_labels():
    x, places = load_iris(return_X_y=True)
    labels = np.array(["setosa", "versicolor", "virginica"])[places]
    fitted = pickle.loads(pickle.dumps(NetworkClassifier().fit(x[::2], labels[::2])))
    assert fitted.network_.record.plan.has_committee and fitted.score(x[1::2], labels[1::2]) > 0.9
    assert fitted.predict_proba(x) == pytest.approx(fitted.network_.probabilities(x), rel=1e-9)


def test_a_grid_search_over_a_pipeline_finds_the_sensible_spread():
    pipeline = make_pipeline(StandardScaler(), NetworkClassifier("pnn"))
    search = GridSearchCV(pipeline, {"networkclassifier__spread": [0.2, 50]}, cv=3)
    search.fit(*load_iris(return_X_y=True))
    assert search.best_params_ == {"networkclassifier__spread": 0.2}
    assert search.best_score_ > 0.9

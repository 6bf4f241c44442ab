from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from nnstudio.sklearn import NetworkClassifier, NetworkRegressor


@parametrize_with_checks([NetworkRegressor(epochs=20), NetworkClassifier(epochs=20)])
def test_the_estimator_checks_pass(estimator, check):
    check(estimator)


def test_a_grid_search_over_a_pipeline_finds_the_sensible_spread():
    pipeline = make_pipeline(StandardScaler(), NetworkClassifier("pnn"))
    search = GridSearchCV(pipeline, {"networkclassifier__spread": [0.2, 50]}, cv=3)
    search.fit(*load_iris(return_X_y=True))
    assert search.best_params_ == {"networkclassifier__spread": 0.2}
    assert search.best_score_ > 0.9

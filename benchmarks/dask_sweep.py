"""One grid search on a local Dask cluster, checked against the same search in this process.

Needs `pip install scikit-learn dask distributed`. For a real cluster, give `Client` its address.
"""

import time

import joblib
from distributed import Client, LocalCluster
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV

from nnstudio.sklearn import NetworkClassifier


def sweep(jobs: int) -> GridSearchCV:
    began = time.perf_counter()
    grid = {"hidden": [1, 3, 6], "epochs": [3, 30]}
    search = GridSearchCV(NetworkClassifier(), grid, cv=3, n_jobs=jobs).fit(*load_iris(return_X_y=True))
    print(
        f"best {search.best_params_}, accuracy {search.best_score_:.3f}, {time.perf_counter() - began:.1f} s"
    )
    return search


def main() -> None:
    alone = sweep(1)
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        shared = sweep(-1)
        counts = client.run(lambda dask_worker: dask_worker.state.executed_count)
    print("tasks on each worker:", list(counts.values()))
    print("same scores:", all(alone.cv_results_["mean_test_score"] == shared.cv_results_["mean_test_score"]))


if __name__ == "__main__":
    main()

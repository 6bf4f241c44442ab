SAMPLE = "noisy-wave"

_OF_A_SERIES = ("horizon", "season", "logarithm", "differences", "smoothing")
SAMPLES = {"costs": "midges", "committee": "spirals", "memory": "adaptive-filter"} | dict.fromkeys(
    _OF_A_SERIES, "beijing"
)

CONTEXTS = {
    # Any setting of the network would give one network.
    "committee": {"hidden": "auto", "cascade": False, "trainer": "auto", "goal": 0, "epochs": 1000},
    "memory": {"model": "backprop", "delays": [0]},
    "season": {"horizon": 2},
    "smoothing": {"horizon": 2},
    "folds": {"holdout": "folds"},
    "factor": {"scaling": "factor"},
    "patience": {"mu": 0.001, "epochs": 40},
    "least_gain": {"epochs": 40},
    "mu_increase": {"mu": 1e-9},
    "stall_epochs": {"grow": True, "stall_epochs": 4},
    "rate_decrease": {"learning_rate": 5},
    "most_rise": {"learning_rate": 5},
}

VALUES = {
    "memory": [[2, 7]],
    "horizon": [2],
    "season": [3],
    "logarithm": ["yes"],
    "differences": [[1]],
    "smoothing": ["yes"],
    "costs": [{"Apf": 5}],
    "hidden": [[3], [3, 2], "none"],
    "transfer": ["logsig,purelin", "tansig,tansig"],
    "target_scaling": ["unit", "reversed", "relative", "zscore", "factor", "none"],
    "weights": [{"b1": [0.5] * 20, "b2": [0.25]}],
    "edits": [{"W1[2,1]": 0.5}],
    "frozen": [["b1", "W2[1,1]"]],
    "weight_decay": [0.001],
    "min_gradient": [100],
    "seconds": [1e-9],
    "restarts": [8],
    "least_gain": [1000],
    "mu_max": [50],
    "batch_size": [5],
    "rate_increase": [1.2],
    "most_rise": [3],
    "step_increase": [1.5],
    "step_max": [0.08],
}

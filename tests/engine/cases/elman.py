CONTEXTS = {
    "least_gain": {"epochs": 40},
    "patience": {"epochs": 40, "trainer": "traingd", "learning_rate": 5},
    "mu_increase": {"mu": 1e-9},
    "rate_decrease": {"learning_rate": 5},
    "most_rise": {"learning_rate": 5},
}

VALUES = {
    "costs": [{"on": 5}],
    "weights": [{"b1": [0.5] * 3}],
    "edits": [{"U[2,1]": 0.5}],
    "frozen": [["b1", "U[1,1]"]],
    "weight_decay": [0.001],
    "min_gradient": [100],
    "seconds": [1e-9],
    "restarts": [8],
    "least_gain": [1000],
    "goal": [0.6],
    "patience": [1],
    "mu_max": [0.0001],
    "rate_increase": [1.2],
    "most_rise": [3],
    "step_increase": [1.5],
    "step_max": [0.08],
}

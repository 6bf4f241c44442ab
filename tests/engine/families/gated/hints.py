"""For the shared suite: what `cases/lstm.py` and `cases/gru.py` have in common."""

CONTEXTS = {
    "patience": {"epochs": 40, "trainer": "traingd", "learning_rate": 5, "validation": 0.2},
    "rate_decrease": {"learning_rate": 5},
    "most_rise": {"learning_rate": 5},
}

VALUES = {
    "costs": [{"on": 5}],
    "output_transfer": ["tansig", "logsig"],
    "weights": [{"by": [0.5]}],
    "edits": [{"Ug[1,1]": 0.5}],
    "frozen": [["bg", "Ug[1,1]"]],
    "weight_decay": [0.001],
    "min_gradient": [100],
    "seconds": [1e-9],
    "restarts": [8],
    "goal": [2],
    "patience": [1],
    "rate_increase": [1.2],
    "most_rise": [3],
    "step_increase": [1.5],
    "step_max": [0.08],
}

SAMPLE = "perceptron-xor"

SAMPLES = {"goal": "perceptron-line"}

CONTEXTS = {
    "transfer": {"task": "classes"},
    "patience": {"validation": 0.25},
    "keep_best": {"epochs": 25},
    "restarts": {"start": "rands", "epochs": 1},
}

VALUES = {
    "weights": [{"W1": [[1, 2]]}],
    "edits": [{"W1[1,2]": 0.5}],
    "frozen": [["W1[1,2]"]],
    "costs": [{"a": 5}],
    "goal": [0.5],
    "validation": [0.25],
    "patience": [1],
    "seconds": [1e-9],
    "restarts": [8],
}

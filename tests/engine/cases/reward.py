CONTEXTS = {"patience": {"validation": 0.25, "learning_rate": 0}}

VALUES = {
    "weights": [{"W1": [[1, 2]]}],
    "edits": [{"W1[1,2]": 0.5}],
    "frozen": [["W1[1,2]"]],
    "costs": [{"a": 5}],
    "validation": [0.25],
    "patience": [1],
    "seconds": [1e-9],
    "restarts": [8],
}

SAMPLE = "hebb-pairs"

CONTEXTS = {"thresholds": {"bias": True}}

VALUES = {
    "weights": [{"W1": [[1, 2, 3]]}],
    "edits": [{"W1[1,2]": 0.5}],
    "frozen": [["W1[1,2]"]],
    "costs": [{"a": 5}],
}

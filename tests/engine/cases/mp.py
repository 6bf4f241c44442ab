CONTEXTS = {"transfer": {"task": "classes"}}

VALUES = {
    "transfer": ["hardlims"],
    "weights": [{"W1": [[2, 2]]}, {"θ1": [1]}],
    "edits": [{"W1[1,2]": 0.5}],
    "costs": [{"a": 5}],
    "frozen": [["W1[1,1]"]],
}

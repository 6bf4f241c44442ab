VALUES = {
    "weights": [{"W": [[0, 0], [0, 1], [1, 0]]}],
    "costs": [{"good": 5}],
}

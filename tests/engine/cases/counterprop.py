VALUES = {
    "weights": [{"W": [[place, 20] for place in range(10)]}],
    "costs": [{"good": 5}],
}

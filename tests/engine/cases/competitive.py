SAMPLE = "competitive-wells"

SAMPLES = {"rule": "competitive-letters", "width": "competitive-letters"}

VALUES = {
    "weights": [{"W": [[0, 0], [0, 1], [1, 0], [1, 1]]}],
    "tolerance": [0.5],
    "bits": ["levels"],
    "width": [3, "none"],
}

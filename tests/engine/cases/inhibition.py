SAMPLE = "inhibition-letters"

SAMPLES = {"probe": "hamming-letters"}

CONTEXTS = {"rule": {"units": "auto"}}

VALUES = {
    "weights": [{"W": [[0.04] * 25] * 3}],
    "tolerance": [0.5],
    "bits": ["levels"],
    "rounds": [1],
    "probe": [[1] * 25],
    "excitation": [0.7],
    "width": [3, "none"],
}

import numpy as np

SAMPLE = "hopfield-letters"

VALUES = {"epochs": [1], "probe": [[1, 0] * 32], "weights": [{"W": 1 - np.eye(64)}, {"theta": [9] * 64}]}

VALUES = {"epochs": [1], "probe": [[1, 0] * 32]}

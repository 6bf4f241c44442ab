SAMPLE = "annealing-cut"

SAMPLES = {
    "matrix": "boltzmann-states",
    "tsp": "annealing-tour",
    "queens": "annealing-queens",
    "learning": "boltzmann-encoder",
}

_COOLING = {"cooling": "geometric"}
CONTEXTS = {
    "level": {"rule": "fixed-level"},
    "knots": {"cooling": "drawn"},
    "final_temperature": _COOLING,
    "penalty": {"moves": "units"},
}

VALUES = {
    "problem": ["queens"],
    "knots": [[2.5, 0.4]],
    "reheats": [[8]],
    "distance": ["rounded", "ceiling", "att", "geographic"],
    "groups": [1],
    "noise": [0.3],
}

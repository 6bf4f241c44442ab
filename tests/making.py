"""Small tables and studies, written in a line."""

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays, table_from_text
from nnstudio.engine.experiment import Experiment

# The 1-1-1 network whose answer for 7.5 is 168.637554, worked by hand.
BY_HAND = {"weights": {"W1": [[0.5]], "b1": [0.1], "W2": [[2]], "b2": [-0.3]}, "epochs": 0}


def table(text):
    """`/` separates rows."""
    return table_from_text(text.replace(" / ", "\n"), "typed.csv", header=True)


def study(columns, **settings):
    source = table(columns) if isinstance(columns, str) else table_from_arrays(columns)
    return Study(Experiment(source).with_values(settings))


def skewed_steps():
    """A synthetic table that always gets a committee, since one network could predict it below zero."""
    rng = np.random.default_rng(0)
    dose = rng.uniform(0, 4, 64).round(3)
    return {"dose": dose, "count": np.exp(1.2 * np.floor(dose) + dose / 2 + rng.normal(0, 0.1, 64)).round(2)}


def told(notes):
    return " ".join(map(str, notes))

"""The fitness of a population that searches for initial weights, generation by generation."""

from typing import Any

import numpy as np

from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.support.messages import Message


def fitness_plot(snapshot: Snapshot[Any]) -> Plot:
    model = snapshot.model
    best, mean = snapshot.state["fitness"][: snapshot.step + 1].T
    generations = np.arange(len(best), dtype=float)
    return Plot(
        Message("generation"),
        Message("training {error}", error=model.error_name()),
        (
            Series(Message("best so far"), generations, best),
            Series(Message("population mean"), generations, mean, "dashed", 1),
        ),
        log_y=True,
        whole_x=True,
        marker=(snapshot.step, best[-1]) if snapshot.is_searching else None,
        x_range=(0, model.generations_first),
    )


FITNESS = View("fitness", Message("Fitness"), fitness_plot)
